// How long a move may take, and what happens when one is overdue.

import { html, useState } from "../lib/html.js";
import { duration } from "../lib/words.js";
import { Send } from "../moves/action.js";
import { actionOf } from "../moves/homes.js";
import { useTable } from "./context.js";

const TURNS = [
  [null, "Live"],
  [3_600, "An hour"],
  [86_400, "A day"],
  [259_200, "Three days"],
];
const OVERDUE = [
  ["remind", "Remind them"],
  ["bot", "A bot makes that move"],
];

const Radios = ({ name, question, options, value, onChange }) => html`
  <fieldset class="field">
    <legend class="question">${question}</legend>
    <div class="options">
      ${options.map(
        ([option, label]) => html`
          <label class="option">
            <input
              type="radio"
              name=${name}
              checked=${option === value}
              onChange=${() => onChange(option)}
            />
            ${label}
          </label>
        `,
      )}
    </div>
  </fieldset>
`;

/** `pace` is as the API has it: `{ turn_seconds, on_overdue }`, or null for live play. */
export const PaceFields = ({ pace, onChange }) => html`
  <${Radios}
    name="turn_seconds"
    question="Time for each move"
    options=${TURNS}
    value=${pace?.turn_seconds ?? null}
    onChange=${(seconds) => onChange(seconds && { on_overdue: "remind", ...pace, turn_seconds: seconds })}
  />
  ${
    pace &&
    html`<${Radios}
      name="on_overdue"
      question="When someone’s move is overdue"
      options=${OVERDUE}
      value=${pace.on_overdue}
      onChange=${(on_overdue) => onChange({ ...pace, on_overdue })}
    />`
  }
`;

export function paceInWords(pace) {
  if (!pace) return "Live: everyone plays at once, and nothing is ever due.";
  const minutes = Math.ceil(pace.turn_seconds / 60);
  const named = TURNS.find(([seconds]) => seconds === pace.turn_seconds)?.[1];
  const then = pace.on_overdue === "bot" ? "a bot makes it" : "a reminder";
  return `${named ?? duration(minutes, minutes)} for each move, and then ${then}.`;
}

/** The table's pace, which its host can change. */
export function Pace() {
  const { view } = useTable();
  const [wanted, setWanted] = useState();
  if (!actionOf(view, "set_pace")) return html`<p>${paceInWords(view.pace)}</p>`;
  return html`
    <${PaceFields} pace=${wanted === undefined ? view.pace : wanted} onChange=${setWanted} />
    ${
      wanted !== undefined && paceInWords(wanted) !== paceInWords(view.pace)
        ? html`<${Send} class="primary" command=${{ type: "set_pace", ...wanted }}>Set the pace<//>`
        : html`<p class="hint" role="status">${paceInWords(view.pace)}</p>`
    }
  `;
}
