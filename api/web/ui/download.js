// Saves a file that needs a token to fetch, which a plain link could not send.

import { getText } from "../lib/api.js";
import { html } from "../lib/html.js";
import { useAttempt } from "../lib/tasks.js";
import { Refusal } from "./page.js";

const KEEP_MS = 60_000;

export function Download({ path, token, query, name, children }) {
  const { attempt, problem } = useAttempt();
  async function save() {
    const file = new Blob([await getText(path, token, query)], {
      type: "application/octet-stream",
    });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  }
  return html`
    <button onClick=${() => attempt(save)}>${children}</button>
    <${Refusal} problem=${problem} />
  `;
}
