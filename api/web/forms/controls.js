// One control for each kind of field. A control's `name` is its path in the command.

import { isWorthReading } from "../lib/events.js";
import { html, useContext } from "../lib/html.js";
import { capital, count, shorten } from "../lib/words.js";
import { Icon } from "../ui/icon.js";
import { Refusal } from "../ui/page.js";
import { Card } from "../widgets/cards.js";
import { chosenOption, itemsOf, pickedOptions, sharesOf } from "./answers.js";
import { Choice, Picks } from "./choices.js";
import { asksAnything } from "./fields.js";
import { Fieldset, Question } from "./wording.js";
import { Sketch } from "./sketch.js";
import { Surroundings } from "./surroundings.js";

const MOST_OPTIONS_AT_A_GLANCE = 4;

/** A box starts at its default. Untouched, it is not sent, which comes to the same. */
const typing = ({ field, path, draft, onChange, isAtFault }) => ({
  name: path,
  "aria-invalid": isAtFault,
  value: draft?.typed ?? String(field.initial ?? ""),
  onInput: (event) => onChange({ typed: event.target.value }),
});

const Labelled = ({ field, children }) => html`
  <label class="field">
    <span class=${field.isQuiet && "unseen"}><${Question} field=${field} /></span>
    ${children}
  </label>
`;

function Fixed({ field }) {
  if (!field.shown) return null;
  const shown =
    field.widget === "card"
      ? html`<${Card} card=${field.value} label=${field.shown} />`
      : html`<strong>${field.shown}</strong>`;
  return html`<div class="settled">
    <span class="hint">${field.label}</span> ${shown}
    ${field.hint && html`<span class="hint">${field.hint}</span>`}
  </div>`;
}

function Text(props) {
  const { field } = props;
  const shared = { ...typing(props), dir: "auto", placeholder: field.isQuiet ? field.label : null };
  const spare = field.most - [...shared.value].length;
  return html`
    <${Labelled} field=${field}>
      ${field.isLong && props.about?.map((label) => html`<span class="about">${label}</span>`)}
      ${
        field.isLong
          ? html`<textarea rows="2" ...${shared} />`
          : html`<input type="text" autocomplete="off" ...${shared} />`
      }
      ${
        spare < 0 &&
        html`<span class="refusal">That is ${count(-spare, "character")} too long.</span>`
      }
    <//>
  `;
}

function Amount(props) {
  const { minimum, maximum, isWhole, initial } = props.field;
  const limits = maximum === undefined ? "" : `${minimum} to ${maximum}`;
  return html`
    <${Labelled} field=${props.field}>
      <input
        type="number"
        min=${minimum}
        max=${maximum}
        step=${isWhole ? 1 : "any"}
        placeholder=${initial ?? limits}
        ...${typing(props)}
      />
    <//>
  `;
}

function Version(props) {
  const { events = [] } = useContext(Surroundings);
  const { minimum, maximum } = props.field;
  const offered = events
    .slice(minimum - 1, maximum)
    .filter(isWorthReading)
    .reverse();
  return html`
    <${Labelled} field=${props.field}>
      <select ...${typing(props)}>
        <option value="">Choose…</option>
        ${offered.map(
          ({ version, text }) => html`<option value=${version}>${shorten(text, 80)}</option>`,
        )}
      </select>
    <//>
  `;
}

function List({ field, path, draft, onChange }) {
  const items = itemsOf(field, draft);
  return html`
    <${Fieldset} field=${field}>
      ${items.map(
        (item, at) => html`
          <div class="list-item">
            <${Control}
              field=${{ ...field.item, label: `${at + 1} of ${items.length}`, isQuiet: true }}
              path="${path}.${at}"
              draft=${item ?? undefined}
              onChange=${(next) => onChange(items.with(at, next))}
            />
            ${
              items.length > field.least &&
              html`<button
                type="button"
                class="quiet"
                aria-label="Remove number ${at + 1}"
                onClick=${() => onChange(items.toSpliced(at, 1))}
              >
                <${Icon} name="close" />
              </button>`
            }
          </div>
        `,
      )}
      ${
        items.length < field.most &&
        html`<button type="button" name=${path} onClick=${() => onChange([...items, null])}>
          ${items.length ? "Add another" : "Add one"}
        </button>`
      }
    <//>
  `;
}

function Budget({ field, path, draft, onChange }) {
  const shares = sharesOf(field, draft);
  const left = field.total - shares.reduce((sum, share) => sum + share.points, 0);
  const step = ({ name, title, points }, by, isOpen) => html`
    <button
      type="button"
      name=${by > 0 ? `${path}.${name}` : null}
      aria-label="${by > 0 ? "More" : "Less"} ${title}"
      aria-disabled=${!isOpen}
      onClick=${() => isOpen && onChange({ ...draft, [name]: points + by })}
    >
      ${by > 0 ? "+" : "−"}
    </button>
  `;
  return html`
    <${Fieldset} field=${field} hint="${left} of ${count(field.total, "point")} left to share out.">
      ${shares.map(
        (share) => html`
          <div class="stepper">
            <span>${capital(share.title)}</span>
            ${step(share, -1, share.points > 0)}
            <output aria-label=${share.title}>${share.points}</output>
            ${step(share, 1, left > 0 && share.points < share.maximum)}
          </div>
        `,
      )}
    <//>
  `;
}

/** What was picked from a list that is long enough to be out of sight while one writes about it. */
function picksFrom(field, draft) {
  if (!(field.options?.length > MOST_OPTIONS_AT_A_GLANCE)) return [];
  const picks = field.kind === "picks" ? pickedOptions(field, draft) : [chosenOption(field, draft)];
  const isTelling = (option) => option?.value != null && option.label !== option.key;
  return picks.filter(isTelling).map((option) => option.label);
}

function Group({ field, path, draft, onChange }) {
  const { problem, atFault } = useContext(Surroundings);
  const isLone = field.isQuiet && field.fields.filter(asksAnything).length === 1;
  const controls = field.fields.flatMap((part, at) => {
    const partPath = path ? `${path}.${part.name}` : part.name;
    const isQuiet = isLone && part.kind === "text";
    const before = field.fields[at - 1];
    return [
      html`<${Control}
        key=${part.name}
        field=${isQuiet ? { ...part, label: quietLabel(field, part), isQuiet } : part}
        path=${partPath}
        about=${before && picksFrom(before, draft?.[before.name])}
        isAtFault=${partPath === atFault}
        draft=${draft?.[part.name]}
        onChange=${(next) => onChange({ ...draft, [part.name]: next })}
      />`,
      partPath === atFault && html`<${Refusal} key="refusal" problem=${problem} />`,
    ];
  });
  if (!path || isLone || !asksAnything(field)) return controls;
  return html`<${Fieldset} field=${field}><div class="nested stack">${controls}</div><//>`;
}

const quietLabel = (group, part) => (part.name === "own" ? group.label : part.label);

const CONTROLS = {
  budget: Budget,
  choice: Choice,
  entropy: () => null,
  fixed: Fixed,
  group: Group,
  list: List,
  number: Amount,
  picks: Picks,
  strokes: Sketch,
  text: Text,
  version: Version,
};

export const Control = (props) =>
  html`<${CONTROLS[props.field.kind]} ...${props} Control=${Control} />`;
