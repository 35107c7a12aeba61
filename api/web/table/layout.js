// The story and the table. A wide screen has them side by side. A narrow one has the story, under
// a strip of where the player stands, which opens the whole table.

import { html } from "../lib/html.js";
import { useListener, useRedraw } from "../lib/tasks.js";
import { Board, lyingOn } from "../widgets/board.js";
import { Seats } from "./seats.js";
import { Standing, Timers } from "./standing.js";

const WIDE = matchMedia("(min-width: 56rem)");

export const Cloth = ({ view }) => html`
  <${Seats} view=${view} />
  <${Board} widgets=${lyingOn(view.board)} seat=${view.you.seat} />
`;

export function Layout({ view, timing, onOpenTable, children }) {
  useListener(WIDE, "change", useRedraw());
  return html`
    <main class="panes">
      <div class="pane telling">
        ${!WIDE.matches && html`<${Standing} view=${view} onOpen=${onOpenTable} />`}
        <${Timers} view=${view} timing=${timing} />
        ${children}
      </div>
      ${
        WIDE.matches &&
        html`<section class="pane cloth" aria-label="Table" tabindex="0">
          <h2 class="unseen">On the table</h2>
          <${Cloth} view=${view} />
        </section>`
      }
    </main>
  `;
}
