// Controls for picking one option or several. They are real radios and checkboxes, dressed up.

import { classes, html } from "../lib/html.js";
import { span } from "../lib/words.js";
import { Card } from "../widgets/cards.js";
import { chosenOption, pickedOptions } from "./answers.js";
import { Fieldset, Question } from "./wording.js";

const LONGEST_CHIP = 26;
const MOST_IN_SIGHT = 14;

const isCard = (field, option) => field.widget === "card" && typeof option.value === "string";

function Options({ field, input, badge }) {
  const isWordy = field.options.some(
    ({ label, hint }) => Math.max(label.length, hint?.length ?? 0) > LONGEST_CHIP,
  );
  const layout = field.widget === "card" ? "hand" : isWordy && "wordy";
  return html`
    <div class=${classes("options", layout)}>
      ${field.options.map(
        (option) => html`
          <label
            key=${option.key}
            class=${isCard(field, option) ? "card-option" : "option"}
            data-seat=${
              field.widget === "seat" && Number.isInteger(option.value) ? option.value : null
            }
          >
            <input value=${option.key} ...${input(option)} />
            ${
              isCard(field, option)
                ? html`<${Card} card=${option.value} label=${option.label} />`
                : html`<span>${option.label}</span>`
            }
            ${option.hint && html`<small class="hint">${option.hint}</small>`} ${badge?.(option)}
          </label>
        `,
      )}
    </div>
  `;
}

export function Choice({ field, path, draft, onChange, Control }) {
  const chosen = chosenOption(field, draft);
  const choose = (key) => onChange({ ...draft, key });
  const input = (option) => ({
    type: "radio",
    name: path,
    checked: option === chosen,
    onChange: () => choose(option.key),
  });
  const detail =
    chosen?.field &&
    html`<${Control}
      key=${chosen.key}
      field=${{ ...chosen.field, isQuiet: true }}
      path="${path}.${chosen.key}"
      draft=${draft?.[chosen.key]}
      onChange=${(inner) => onChange({ ...draft, [chosen.key]: inner })}
    />`;
  if (field.options.length <= MOST_IN_SIGHT || field.widget === "card") {
    return html`<${Fieldset} field=${field}
      ><${Options} field=${field} input=${input} />${detail}<//
    >`;
  }
  return html`
    <label class="field">
      <${Question} field=${field} />
      <select name=${path} value=${chosen?.key ?? ""} onChange=${(e) => choose(e.target.value)}>
        <option value="" disabled>Choose…</option>
        ${field.options.map(({ key, label, hint }) => html`<option value=${key}>${label}${hint && ` (${hint})`}</option>`)}
      </select>
    </label>
    ${detail}
  `;
}

export function Picks({ field, path, draft, onChange }) {
  const picked = pickedOptions(field, draft).map((option) => option.key);
  const isOrdering = field.least === field.options.length && field.least > 1;
  const add = (key) => (field.most === 1 ? [key] : [...picked, key]);
  const input = ({ key }) => ({
    type: "checkbox",
    name: path,
    checked: picked.includes(key),
    disabled: field.most > 1 && picked.length >= field.most && !picked.includes(key),
    onChange: () => onChange(picked.includes(key) ? picked.filter((k) => k !== key) : add(key)),
  });
  const badge = ({ key }) =>
    field.most > 1 && picked.includes(key) && html`<b class="badge">${picked.indexOf(key) + 1}</b>`;
  const amount = field.least ? span(field.least, field.most) : `up to ${field.most}`;
  const task = isOrdering ? "Pick them all, in order" : `Pick ${amount}`;
  return html`
    <${Fieldset} field=${field} hint="${task}. ${picked.length} picked.">
      <${Options} field=${field} input=${input} badge=${badge} />
    <//>
  `;
}
