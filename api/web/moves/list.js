// The player's open votes and moves, with the thing to do first.

import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { useTable } from "../table/context.js";
import { Ballots } from "./ballots.js";
import { Move } from "./move.js";

const MOST_TO_LEAD_AMONG = 3;
const LEAST_WEIGHT_TO_LEAD = 0.5;

/** The move that a person would most readily pick. If they would seldom pick any, there is none. */
function leadAmong(offers) {
  const [first] = offers.toSorted((a, b) => b.action.weight - a.action.weight);
  const isClear =
    offers.length <= MOST_TO_LEAD_AMONG && first?.action.weight >= LEAST_WEIGHT_TO_LEAD;
  return isClear ? first : undefined;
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
  const { desk } = useTable();
  const list = useSteadyFocus();
  const offers = desk.offers.in("moves");
  const isExtra = ({ action }) => action.kind === "extra";
  const isPad = ({ action }) => Boolean(action.schema.properties.strokes);
  const wanted = offers.filter(({ status, action }) => status === "open" && action.kind === "game");
  const lead = leadAmong(wanted);
  const move = (offer) =>
    html`<${Move}
      key=${offer.key}
      offer=${offer}
      isLead=${offer === lead}
      isOnly=${wanted.length === 1 && offer === wanted[0]}
    />`;
  // A pad comes first, so that it stays where it is when the first stroke opens other moves.
  const rank = (offer) => (isPad(offer) ? 0 : isExtra(offer) ? 2 : 1);
  return html`
    <div class="moves" ref=${list} tabindex="-1">
      <${Ballots} />
      ${offers.toSorted((a, b) => rank(a) - rank(b)).map(move)}
    </div>
  `;
}
