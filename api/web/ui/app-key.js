// The app key that a closed server wants. It is kept only while the page is open.

import { html } from "../lib/html.js";

let key = "";

export const appKey = () => key;

export const needsKey = (problem) => problem?.status === 401;

export const AppKeyField = () => html`
  <label class="field">
    <span class="question">App key</span>
    <span class="hint">This server asks for one. Whoever runs it can make you a key.</span>
    <input
      type="password"
      autocomplete="off"
      defaultValue=${key}
      onInput=${(event) => (key = event.target.value.replace(/[^!-~]/g, ""))}
    />
  </label>
`;
