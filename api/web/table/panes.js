// The three panes of play: side by side on a wide screen, and one at a time on a narrow one.

import { html, useState } from "../lib/html.js";
import { Icon } from "../ui/icon.js";
import { Board } from "../widgets/board.js";

const ICONS = { now: "quill", story: "book", board: "cards" };

export function Panes({ nowLabel, isCalling, now, story, widgets, seat }) {
  const [shown, setShown] = useState("now");
  const labels = { now: nowLabel, story: "Story", board: "Table" };
  return html`
    <div class="panes" data-shown=${shown}>
      <section class="pane now" aria-label=${nowLabel} tabindex="0">${now}</section>
      <section class="pane telling" aria-label="Story">${story}</section>
      <section class="pane cloth" aria-label="Table" tabindex="0">
        <h2 class="unseen">On the table</h2>
        <${Board} widgets=${widgets} seat=${seat} />
      </section>
    </div>
    <nav class="tabs" aria-label="Parts of the table">
      ${Object.entries(labels).map(
        ([name, label]) => html`
          <button aria-pressed=${shown === name} onClick=${() => setShown(name)}>
            <${Icon} name=${ICONS[name]} />${label}
            ${
              name === "now" &&
              isCalling &&
              html`<span class="dot" role="img" aria-label="Your move" />`
            }
          </button>
        `,
      )}
    </nav>
  `;
}
