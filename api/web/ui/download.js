// Saves a file that needs a token to fetch, which a plain link could not send.

import { getFile } from "../lib/api.js";
import { html } from "../lib/html.js";
import { useAttempt } from "../lib/tasks.js";
import { Refusal } from "./page.js";

const KEEP_MS = 60_000;

export function saveFile(content, name) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export function Download({ path, token, query, name, children }) {
  const { attempt, problem } = useAttempt();
  async function save() {
    const file = await getFile(path, token, query);
    saveFile(file.content, name ?? file.name);
  }
  return html`
    <button onClick=${() => attempt(save)}>${children}</button>
    <${Refusal} problem=${problem} />
  `;
}
