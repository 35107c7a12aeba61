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
const MOST_PROMPTS_AT_HAND = 3;
const LONGEST_PROMPT_AT_HAND = 500;
const PIECES = ["dice", "cards", "clock"];

/**
 * The prompts that belong beside the player's move. Many, or long ones, would push the move out of
 * sight, so those lie on the table.
 */
export function promptsAtHand(board) {
  const prompts = board.filter((widget) => widget.type === "prompt");
  const isBrief = ({ text }) =>
    prompts.length <= MOST_PROMPTS_AT_HAND && text.length <= LONGEST_PROMPT_AT_HAND;
  return prompts.filter((prompt, at) => at === 0 || isBrief(prompt));
}

/** What is not shown beside the move. */
export function lyingOn(board) {
  const atHand = promptsAtHand(board);
  return board.filter((each) => !atHand.includes(each) && !["timer", "ballot"].includes(each.type));
}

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
    .map(
      (widget) =>
        html`<${Widget}
          widget=${widget}
          isMine=${seat !== null && widget.seat === seat}
          timing=${timing}
        />`,
    );

/** Loose pieces lie at the top. Below are the viewer's own papers, then drawings, then the rest. */
export function Board({ widgets, seat = null }) {
  const rank = (widget) =>
    seat !== null && widget.seat === seat ? 0 : widget.strokes?.length ? 1 : 2;
  const pieces = PIECES.map((type) => widgets.filter((widget) => widget.type === type));
  const papers = widgets.filter((widget) => !PIECES.includes(widget.type));
  const rows = [
    ...pieces.map((row) => ["pieces", row]),
    ["papers", papers.toSorted((a, b) => rank(a) - rank(b))],
  ];
  if (!widgets.length) return html`<p class="bare">Nothing is on the table yet.</p>`;
  return rows.map(
    ([name, row]) =>
      row.length > 0 && html`<div class=${name}><${Widgets} widgets=${row} seat=${seat} /></div>`,
  );
}
