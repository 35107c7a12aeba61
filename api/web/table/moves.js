// Whose move it is, what is being asked, and the player's actions.

import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { listing } from "../lib/words.js";
import { Widgets, partsOf } from "../widgets/board.js";
import { Action } from "./action.js";
import { nameOf, useTable } from "./context.js";
import { useOffers } from "./offers.js";

const MOST_TO_OPEN_FIRST_OF = 3;

// To hide who holds a secret role, a game may name seats in `waiting_on` that have nothing to do.
export const isMyMove = (view) =>
  view.waiting_on.includes(view.you.seat) &&
  view.actions.some((action) => action.kind === "game" || action.type === "vote");

function turnOf(view) {
  const others = view.waiting_on.filter((seat) => seat !== view.you.seat);
  const names = listing(others.map((seat) => nameOf(view.seats[seat])));
  if (view.status === "ended") return ["The story is told"];
  if (view.status === "paused") return ["Play is paused"];
  if (isMyMove(view)) return ["Your move", names && `Play is open to ${names} too.`];
  const isNamed = names && others.length === view.waiting_on.length;
  return [
    `Waiting for ${isNamed ? names : "the table"}`,
    view.you.seat === null && "You are watching.",
  ];
}

export function Turn() {
  const { view } = useTable();
  const [headline, aside] = turnOf(view);
  return html`
    <div class=${isMyMove(view) ? "turn mine" : "turn"} role="status">
      <h2>${headline}</h2>
      ${aside && html`<p class="hint">${aside}</p>`}
    </div>
  `;
}

export function Pressing() {
  const { view, viewedAt } = useTable();
  const timing = { now: view.now, runningSince: view.status === "playing" && viewedAt };
  return html`<div class="pressing">
    <${Widgets} widgets=${partsOf(view.board).pressing} timing=${timing} />
  </div>`;
}

/** A new view may move the focused control, or take it away. Focus stays on it, or near it. */
function useSteadyFocus() {
  const list = useRef();
  const focused = list.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (focused && document.activeElement === document.body) {
      (focused.isConnected ? focused : list.current).focus({ preventScroll: true });
    }
  });
  return list;
}

export function Moves() {
  const { view, drafts } = useTable();
  const offers = useOffers(view, "moves", drafts);
  const list = useSteadyFocus();
  const isExtra = (action) => action.kind === "extra" || action.withdrawn;
  const [main, extras] = [offers.filter((action) => !isExtra(action)), offers.filter(isExtra)];
  const startsOpen = (action) =>
    action.type === "vote" || (action === main[0] && main.length <= MOST_TO_OPEN_FIRST_OF);
  // What is asked next is at the top of the pane, and the form that had the focus may have closed.
  const onSent = () =>
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) list.current?.focus({ preventScroll: true });
      list.current?.closest(".pane")?.scrollTo(0, 0);
    });
  const form = (action) =>
    html`<${Action}
      key=${action.key}
      action=${action}
      startsOpen=${startsOpen(action)}
      isGrave=${action.kind === "extra"}
      onSent=${onSent}
    />`;
  const divider =
    extras.some((action) => !action.withdrawn) &&
    html`<h3 key="divider" class="eyebrow">
      ${main.length ? "You may also" : "Meanwhile you may"}
    </h3>`;
  return html`
    <div class="moves" ref=${list} tabindex="-1">
      ${[...main.map(form), divider, ...extras.map(form)]}
    </div>
  `;
}
