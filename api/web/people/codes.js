// What people put in a code box: a code in any case or spacing, or a whole link within a message.

import { html, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { Refusal } from "../ui/page.js";
import { TextField } from "../ui/text-field.js";

const LINK = /(?:#|%23)\/(join|claim|seat|device)\/([\w/-]+)/i;
const CODE_IN_A_SENTENCE = /\b[a-z\d]{5}-[a-z\d]{5}\b/i;
const CODE_LENGTH = 10;

/** Gives the address that it leads to, as its parts. A bare code goes to `page`. */
export function readCode(typed, page) {
  const text = typed.normalize("NFKC").replace(/\p{Pd}/gu, "-");
  const [, linked, path] = LINK.exec(text) ?? [];
  if (linked) return [linked.toLowerCase(), ...path.split("/")];
  const letters = (CODE_IN_A_SENTENCE.exec(text)?.[0] ?? text)
    .replace(/[^a-z\d]/gi, "")
    .toUpperCase();
  if (letters.length !== CODE_LENGTH) {
    throw new Error(
      "A code is ten letters and digits, such as 7KQ2M-X9D4T. A whole link works too.",
    );
  }
  return [page, `${letters.slice(0, 5)}-${letters.slice(5)}`];
}

export const CodeField = (field) => html`
  <${TextField}
    label="Code or link"
    maxlength="1000"
    required
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck=${false}
    ...${field}
  />
`;

export function CodeForm({ page }) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState();
  const submit = (event) => {
    event.preventDefault();
    try {
      location.assign(href(...readCode(typed, page)));
    } catch (problem) {
      setProblem(problem);
    }
  };
  return html`
    <form class="panel stack" onSubmit=${submit}>
      <${CodeField} value=${typed} onChange=${(text) => (setTyped(text), setProblem())} />
      <${Refusal} problem=${problem} />
      <button class="primary">Continue</button>
    </form>
  `;
}
