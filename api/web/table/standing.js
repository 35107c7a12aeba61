// Where the player stands, always in sight: a timer, their hand, and the clocks that matter most.

import { html } from "../lib/html.js";
import { Icon } from "../ui/icon.js";
import { Card } from "../widgets/cards.js";
import { Timer } from "../widgets/timer.js";
import { nameOf } from "./context.js";

const MOST_CLOCKS = 6;

/** The viewer's own clocks, then the table's, then the others' scores, then their sheets' clocks. */
function clocksOf({ board, you, seats }) {
  const clocks = board.flatMap((widget) => {
    const isMine = you.seat !== null && widget.seat === you.seat;
    const isOthers = !isMine && widget.seat !== null;
    if (widget.type === "clock") return { ...widget, rank: isMine ? 0 : isOthers ? 2 : 1 };
    return (widget.clocks ?? []).map((clock) => ({
      ...clock,
      title: isMine
        ? clock.title
        : `${isOthers ? nameOf(seats[widget.seat]) : widget.title}: ${clock.title}`,
      rank: isMine ? 0 : isOthers ? 4 : 3,
    }));
  });
  const hasOwn = clocks.some(({ rank }) => rank === 0);
  return clocks
    .filter(({ value, rank }) => value !== null && !(hasOwn && rank === 4))
    .toSorted((a, b) => a.rank - b.rank)
    .filter(({ rank }, at) => at < MOST_CLOCKS || rank === 0 || rank === 2);
}

const Gauge = ({ title, value, size }) => html`
  <li class="gauge">
    <span dir="auto">${title}</span>
    <strong key=${value}>${value}${size !== null && html`<small>/${size}</small>`}</strong>
  </li>
`;

const Hand = ({ title, cards }) => html`
  <li class="held" aria-label=${title} title=${title}>
    ${cards.map((face) => html`<${Card} key=${face.card} ...${face} />`)}
  </li>
`;

export function Timers({ view, timing }) {
  const timers = view.board.filter((widget) => widget.type === "timer");
  return timers.map((timer) => html`<${Timer} ...${timer} ...${timing} />`);
}

export function Standing({ view, onOpen }) {
  const { seat } = view.you;
  const isHand = (widget) =>
    seat !== null && widget.seat === seat && widget.cards?.some((face) => face.card !== null);
  const [hands, clocks] = [view.board.filter(isHand), clocksOf(view)];
  const isBare = !hands.length && !clocks.length && seat !== null;
  return html`
    <section class="standing cloth" aria-label="Where you stand">
      <ul tabindex="0" aria-label="Your hand and the clocks">
        ${isBare && html`<li class="gauge">You are ${nameOf(view.seats[seat])}</li>`}
        ${hands.map((hand) => html`<${Hand} ...${hand} />`)}
        ${clocks.map((clock) => html`<${Gauge} ...${clock} />`)}
      </ul>
      <button onClick=${onOpen}><${Icon} name="cards" />Table</button>
    </section>
  `;
}
