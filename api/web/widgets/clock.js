// A clock in segments, a long track as a bar, or a bare count.

import { html } from "../lib/html.js";
import { range } from "../lib/words.js";

const MOST_SEGMENTS = 12;

function segment(index, size) {
  const rim = (turn) =>
    `${22 * Math.sin(turn * 2 * Math.PI)} ${-22 * Math.cos(turn * 2 * Math.PI)}`;
  const [from, middle, to] = [0, 0.5, 1].map((part) => rim((index + part) / size));
  return `M${size > 1 ? "0 0L" : ""}${from}A22 22 0 0 1 ${middle}A22 22 0 0 1 ${to}Z`;
}

const Dial = ({ value, size }) => html`
  <svg class="dial" viewBox="-24 -24 48 48" aria-hidden="true">
    ${range(size).map(
      (at) => html`<path class=${at < value && "filled"} d=${segment(at, size)} />`,
    )}
  </svg>
`;

export function Clock({ title, value, size }) {
  const isDial = value !== null && size > 0 && size <= MOST_SEGMENTS;
  const reading = value === null ? "Secret" : size !== null && `${value} of ${size}`;
  return html`
    <div class="clock">
      ${
        isDial
          ? html`<${Dial} value=${value} size=${size} />`
          : html`<span class="counter" aria-hidden=${Boolean(reading)}>${value ?? "?"}</span>`
      }
      <div>
        <strong>${title}</strong>
        ${reading && html`<span class="hint">${reading}</span>`}
        ${
          value !== null &&
          size > MOST_SEGMENTS &&
          html`<progress max=${size} value=${value} aria-label=${title} />`
        }
      </div>
    </div>
  `;
}
