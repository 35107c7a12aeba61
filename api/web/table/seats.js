// Who is at the table.

import { classes, html } from "../lib/html.js";

function initialsOf(name) {
  const letters = name
    .trim()
    .replace(/^the\s+/i, "")
    .split(/\s+/)
    .map((word) => [...word][0]);
  return letters.length > 1 ? letters[0] + letters.at(-1) : letters[0];
}

export const Avatar = ({ seat, name }) =>
  html`<span class="avatar" data-seat=${seat} aria-hidden="true">${initialsOf(name)}</span>`;

function notesOn(seat, view) {
  const notes = [
    seat.character && seat.character !== seat.name && seat.name,
    seat.seat === view.you.seat && "you",
    seat.host && "host",
    seat.bot && "bot",
    seat.agent && "AI agent",
    seat.away && "away",
    seat.vacant && "seat reissued",
  ];
  return notes.filter(Boolean).join(" · ");
}

export const Seats = ({ view }) => html`
  <ul class="seats" aria-label="Seats" tabindex="0">
    ${view.seats.map((seat) => {
      const isAwaited = view.status === "playing" && view.waiting_on.includes(seat.seat);
      return html`
        <li class=${classes(isAwaited && "awaited")} data-seat=${seat.seat}>
          <${Avatar} seat=${seat.seat} name=${seat.character ?? seat.name} />
          <span>
            <strong dir="auto">${seat.character ?? seat.name}</strong>
            <span class="hint">${notesOn(seat, view)}</span>
            ${isAwaited && html`<span class="unseen">, to move</span>`}
          </span>
        </li>
      `;
    })}
  </ul>
`;
