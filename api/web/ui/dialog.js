// A modal sheet. The browser keeps focus inside it, and closes it on Escape.

import { html, useId, useLayoutEffect, useRef } from "../lib/html.js";
import { Icon } from "./icon.js";

export function Dialog({ title, onClose, children }) {
  const dialog = useRef();
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current.showModal();
    return () => queueMicrotask(() => document.querySelector("dialog") || opener.focus());
  }, []);
  return html`
    <dialog
      ref=${dialog}
      aria-labelledby=${heading}
      onClose=${onClose}
      onMouseDown=${(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id=${heading}>${title}</h2>
        <button class="quiet" aria-label="Close" onClick=${onClose}>
          <${Icon} name="close" />
        </button>
      </header>
      <div class="stack">${children}</div>
    </dialog>
  `;
}
