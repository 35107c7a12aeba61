// A button for what cannot be undone. It opens to say what will happen, and asks again.

import { html, useEffect, useRef, useState } from "../lib/html.js";
import { useAttempt } from "../lib/tasks.js";
import { Refusal } from "./page.js";

export function Confirm({ label, yes, onYes, children }) {
  const [isOpen, setOpen] = useState();
  const { attempt, busy, problem } = useAttempt();
  const shown = useRef();
  useEffect(() => {
    if (isOpen !== undefined) shown.current.focus();
  }, [isOpen]);
  if (!isOpen) return html`<button ref=${shown} onClick=${() => setOpen(true)}>${label}</button>`;
  const agree = () => attempt(() => onYes().then(() => setOpen(false)));
  return html`
    <div
      class="confirm stack"
      role="group"
      aria-label=${label}
      aria-busy=${busy}
      tabindex="-1"
      ref=${shown}
    >
      ${children}
      <${Refusal} problem=${problem} />
      <div class="row">
        <button class="primary" onClick=${agree}>${yes}</button>
        <button disabled=${busy} onClick=${() => setOpen(false)}>Cancel</button>
      </div>
    </div>
  `;
}
