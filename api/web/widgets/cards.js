// Playing cards, cards with words on them, and hands and piles of either.

import { classes, html } from "../lib/html.js";
import { capital, count } from "../lib/words.js";

const PLAYING_CARD = /^(A|[2-9]|10|J|Q|K)([CDHS])$/;
// U+FE0E asks for the plain sign, where a phone would otherwise draw an emoji.
const SUITS = { C: "♣\uFE0E", D: "♦\uFE0E", H: "♥\uFE0E", S: "♠\uFE0E" };
const COURT = { J: "♞", Q: "♛", K: "♚" };

export function Card({ card, label }) {
  if (card === null) return html`<span class="card back" role="img" aria-label=${label} />`;
  const [, rank, suit] = PLAYING_CARD.exec(card) ?? [];
  if (!rank) return html`<span class="card worded">${capital(label)}</span>`;
  const corner = html`<span class="corner">${rank}<br />${SUITS[suit]}</span>`;
  return html`
    <span
      class=${classes("card", "DH".includes(suit) && "red")}
      role="img"
      aria-label=${label}
      title=${label}
    >
      ${corner}<span class="emblem">${COURT[rank] ?? SUITS[suit]}</span>${corner}
    </span>
  `;
}

const NotedCard = ({ note, ...face }) =>
  html`<div class="noted"><${Card} ...${face} /><small class="hint">${note}</small></div>`;

export function Cards({ cards, count: total }) {
  if (!cards.length) {
    const label = total ? count(total, "card") : "No cards";
    return html`<span class="card ${total ? "back" : "gap"}" role="img" aria-label=${label} />`;
  }
  const isHidden = cards.every((face) => face.card === null);
  return html`
    <div class=${classes("cards", isHidden && "fanned", total > cards.length && "pile")}>
      ${cards.map((face) => html`<${face.note ? NotedCard : Card} ...${face} />`)}
    </div>
  `;
}
