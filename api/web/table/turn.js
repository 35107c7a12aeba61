// Whose move it is, by when, and what the game asks.

import { isShuffling } from "../checking/shares.js";
import { classes, html, useRef } from "../lib/html.js";
import { isShared } from "../lib/places.js";
import { useTicking } from "../lib/tasks.js";
import { capital, fromNow, listing } from "../lib/words.js";
import { Send } from "../moves/action.js";
import { actionsIn } from "../moves/homes.js";
import { promptsAtHand } from "../widgets/board.js";
import { nameOf, useTable } from "./context.js";

const DEADLINE_TICK_MS = 10_000;

/** On a shared device, a headline that others could read across the room would give a role away. */
export const callsMe = ({ view, place }) =>
  view.status === "playing" && view.your_move && !isShuffling(view) && !isShared(place);

function headlineOf(table) {
  const { view, place } = table;
  if (view.status === "ended") return view.state ? "The story is told" : "This table is closed";
  if (view.status === "paused") return "Play is paused";
  if (isShuffling(view)) return "Shuffling…";
  if (callsMe(table)) return "Your move";
  if (isShared(place) && view.you.seat !== null) return `For ${view.seats[view.you.seat].name}`;
  if (view.actions.some(({ kind }) => kind === "game")) return "You may join in";
  // To hide who holds a secret role, a game may name seats in `waiting_on` that have nothing to do.
  const isNamed = view.waiting_on.length > 0 && !view.waiting_on.includes(view.you.seat);
  const names = listing(view.waiting_on.map((seat) => nameOf(view.seats[seat])));
  return `Waiting for ${isNamed ? names : "the table"}`;
}

function Deadline({ time }) {
  useTicking(DEADLINE_TICK_MS);
  const text = `${Date.parse(time) > Date.now() ? "Due" : "Was due"} ${fromNow(time)}`;
  return html`<time class="hint" datetime=${time} title=${new Date(time).toLocaleString()}
    >${text}</time
  >`;
}

export function Turn() {
  const table = useTable();
  const { view } = table;
  const prods = actionsIn(view, "turn").filter(({ type }) => !(type === "nudge" && view.your_move));
  const repeatsPrompt = promptsAtHand(view.board).some(({ text }) => text.includes(view.guide));
  const isPlaying = view.status === "playing" && view.you.seat !== null;
  const hasGuide = view.guide && isPlaying && !repeatsPrompt;
  return html`
    <div class=${classes("turn", callsMe(table) && "mine")}>
      <div class="row spread">
        <h2 aria-live="polite">${headlineOf(table)}</h2>
        ${view.status === "playing" && view.deadline && html`<${Deadline} time=${view.deadline} />`}
        ${prods.map(
          ({ type, label }) =>
            html`<${Send} key=${type} class="link" command=${{ type }}>${label}<//>`,
        )}
      </div>
      ${view.you.seat === null && html`<p class="hint">You are watching.</p>`}
      ${hasGuide && html`<p class="guide">${view.guide}</p>`}
    </div>
  `;
}

/** The first prompt is what is being asked. Another that has outlasted a move is folded away. */
export function Prompts({ board, lastMove }) {
  const firstSeenAt = useRef(new Map()).current;
  const prompts = promptsAtHand(board).map(({ title, text }, at) => {
    if (!firstSeenAt.has(text)) firstSeenAt.set(text, lastMove);
    const words = html`<span class="prose" dir="auto">${text}</span>`;
    return at > 0 && firstSeenAt.get(text) !== lastMove
      ? html`<details>
          <summary>${capital(title)}</summary>
          ${words}
        </details>`
      : html`<p><strong dir="auto">${capital(title)}</strong> ${words}</p>`;
  });
  return html`<div class="prompts">${prompts}</div>`;
}
