// Lays out a view's widgets. One of a type that this client does not know is passed over.

import { classes, html } from "../lib/html.js";
import { capital } from "../lib/words.js";
import { Drawing } from "./canvas.js";
import { Cards } from "./cards.js";
import { Clock } from "./clock.js";
import { Dice } from "./dice.js";
import { Ballot, List, Prompt, Sheet } from "./papers.js";
import { Timer } from "./timer.js";
import { Web } from "./web.js";

const BODIES = {
  ballot: Ballot,
  canvas: Drawing,
  cards: Cards,
  clock: Clock,
  dice: Dice,
  list: List,
  prompt: Prompt,
  sheet: Sheet,
  timer: Timer,
  web: Web,
};
const SELF_TITLED = ["clock", "timer"];
const PRESSING = ["prompt", "timer", "ballot"];
const PIECES = ["dice", "cards", "clock"];

/** Whether a widget is about this very moment, and so belongs beside the player's move. */
export const isPressing = (widget) => PRESSING.includes(widget.type);

function Widget({ widget, isMine, timing }) {
  const { type, title, seat, count } = widget;
  const tally = count > 1 && html` <span class="tally">${count}</span>`;
  return html`
    <div class=${classes("widget", `is-${type}`, isMine && "mine")} data-seat=${seat}>
      ${!SELF_TITLED.includes(type) && html`<h3>${capital(title)}${tally}</h3>`}
      <${BODIES[type]} ...${widget} ...${timing} />
    </div>
  `;
}

export const Widgets = ({ widgets, seat = null, timing }) =>
  widgets
    .filter((widget) => widget.type in BODIES)
    .map((widget) => html`<${Widget} widget=${widget} isMine=${seat !== null && widget.seat === seat} timing=${timing} />`);

/** Loose pieces lie on the cloth at the top, and papers below them with the viewer's own first. */
export function Board({ widgets, seat = null }) {
  const isMine = (widget) => seat !== null && widget.seat === seat;
  const pieces = PIECES.map((type) => widgets.filter((widget) => widget.type === type));
  const papers = widgets.filter((widget) => !PIECES.includes(widget.type));
  const rows = [
    ...pieces.map((row) => ["pieces", row]),
    ["papers", papers.toSorted((a, b) => isMine(b) - isMine(a))],
  ];
  if (!widgets.length) return html`<p class="bare">Nothing is on the table yet.</p>`;
  return rows.map(
    ([name, row]) => row.length > 0 && html`<div class=${name}><${Widgets} widgets=${row} seat=${seat} /></div>`,
  );
}
