// The widgets that are mostly words: prompts, sheets, lists and ballots.

import { classes, html } from "../lib/html.js";
import { capital } from "../lib/words.js";
import { Icon } from "../ui/icon.js";
import { Clock } from "./clock.js";

// A vote that is secret, or for something other than yes, must not look like a yes.
const VOTE_ICONS = { yes: "check", no: "close" };
const MARKS = { current: "Now: ", done: "Done: " };

export const Prompt = ({ text }) => html`<p class="prose" dir="auto">${text}</p>`;

export const Sheet = ({ rows, clocks }) => html`
  ${
    clocks.length > 0 &&
    html`<div class="clocks">${clocks.map((clock) => html`<${Clock} ...${clock} />`)}</div>`
  }
  ${
    rows.length > 0 &&
    html`<dl>
      ${rows.map(
        ({ label, value }) => html`
          <div>
            <dt>${capital(label)}</dt>
            <dd class="prose" dir="auto">${value}</dd>
          </div>
        `,
      )}
    </dl>`
  }
`;

export const List = ({ items }) =>
  items.length
    ? html`<ul class="entries">
        ${items.map(
          ({ text, mark }) => html`
            <li class=${classes("prose", mark)}>
              <span class="unseen">${MARKS[mark]}</span>${capital(text)}
            </li>
          `,
        )}
      </ul>`
    : html`<p class="hint">Nothing yet.</p>`;

export const Ballot = ({ voters }) => html`
  <ul class="voters">
    ${voters.map(
      ({ seat, name, voted, choice }) => html`
        <li class=${voted && "voted"} data-seat=${seat}>
          <span class="box">${voted && html`<${Icon} name=${VOTE_ICONS[choice] ?? "dot"} />`}</span>
          <strong>${name}</strong>
          <span class="hint">${choice ?? (voted ? "has voted" : "yet to vote")}</span>
        </li>
      `,
    )}
  </ul>
`;
