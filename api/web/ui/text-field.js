// One line of text, under its question.

import { html } from "../lib/html.js";

export const TextField = ({ label, value, onChange, ...input }) => html`
  <label class="field">
    <span class="question">${label}</span>
    <input
      type="text"
      maxlength="120"
      dir="auto"
      value=${value}
      onInput=${(e) => onChange(e.target.value)}
      ...${input}
    />
  </label>
`;
