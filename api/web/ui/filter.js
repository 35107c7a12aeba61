import { html } from "../lib/html.js";

/** A drop-down of `[value, label]` pairs, whose empty value lets everything through. */
export const Filter = ({ name, options, value = "", onChange }) => html`
  <label class="field">
    <span class="eyebrow">${name}</span>
    <select value=${value} onChange=${(event) => onChange(event.target.value)}>
      <option value="">Any</option>
      ${options.map(([option, label]) => html`<option value=${option}>${label}</option>`)}
    </select>
  </label>
`;
