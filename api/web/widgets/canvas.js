// A drawing.

import { html, useMemo } from "../lib/html.js";
import { count } from "../lib/words.js";

export const SIDE = 1000;

// The first point is given twice so that a stroke of one point shows as a dot.
const line = ({ points, ink, width }) =>
  html`<polyline
    data-ink=${ink}
    stroke-width=${width}
    points=${[points[0], ...points].join(" ")}
  />`;

export const Strokes = ({ strokes }) => useMemo(() => html`<g>${strokes.map(line)}</g>`, [strokes]);

export const Drawing = ({ strokes }) => html`
  <svg
    class="drawing"
    viewBox="0 0 ${SIDE} ${SIDE}"
    role="img"
    aria-label="A drawing of ${count(strokes.length, "stroke")}"
  >
    <${Strokes} strokes=${strokes} />
  </svg>
`;
