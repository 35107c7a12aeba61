// The wording around a control.

import { html } from "../lib/html.js";

const CAN_BE_BLANK = ["text", "number", "version", "choice"];

const hasBlankOption = ({ options = [] }) => options.some((option) => option.value === null);

export function Question({ field }) {
  const isOptional = CAN_BE_BLANK.includes(field.kind) && (!field.required || field.nullable);
  const startsBlank = field.initial == null && !hasBlankOption(field);
  const note = isOptional && startsBlank && html` <span class="hint">optional</span>`;
  return html`<span class="question">${field.label.replaceAll("`", "")}${note}</span>`;
}

export const Fieldset = ({ field, hint, children }) => html`
  <fieldset class="field">
    <legend class=${field.isQuiet && "unseen"}><${Question} field=${field} /></legend>
    ${hint && html`<p class="hint" aria-live="polite">${hint}</p>`} ${children}
  </fieldset>
`;
