// A sheet that lies over the page. It is not modal, so the X-card and its banner stay in reach.

import { html, useId, useLayoutEffect, useRef } from "../lib/html.js";
import { useListener } from "../lib/tasks.js";
import { Icon } from "../ui/icon.js";

export function Sheet({ title, onClose, kind, children }) {
  const dialog = useRef();
  const heading = useId();
  const opener = useRef(document.activeElement);
  useListener(document, "keydown", (event) => event.key === "Escape" && onClose());
  useLayoutEffect(() => {
    dialog.current.focus();
    return () => queueMicrotask(() => document.querySelector("dialog") || opener.current.focus());
  }, []);
  return html`
    <div class="backdrop" onClick=${(event) => event.target === event.currentTarget && onClose()}>
      <dialog open ref=${dialog} class=${kind} aria-labelledby=${heading} tabindex="-1">
        <div class="title">
          <h2 id=${heading}>${title}</h2>
          <button class="quiet" aria-label="Close" onClick=${onClose}>
            <${Icon} name="close" />
          </button>
        </div>
        <div class="stack" tabindex="0">${children}</div>
      </dialog>
    </div>
  `;
}

/** The part of the page that a sheet covers. */
export const Stage = ({ sheet, children }) => html`
  <div class="stage">
    <div class="beneath" inert=${Boolean(sheet)}>${children}</div>
    ${sheet}
  </div>
`;
