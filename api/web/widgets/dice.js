// Dice as they fell: pips on a six-sider, and a number on the outline of any other.

import { html } from "../lib/html.js";

const PIP_PLACES = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
const OUTLINES = {
  4: "24,2 47,42 1,42",
  8: "24,1 47,24 24,47 1,24",
  10: "24,1 46,28 24,46 2,28",
  12: "24,2 46,18 38,45 10,45 2,18",
};
const MANY_SIDED = "24,1 44,12 44,36 24,47 4,36 4,12";

const pip = (place) =>
  html`<circle cx=${13 + (place % 3) * 11} cy=${13 + Math.floor(place / 3) * 11} r="4.2" />`;

const Die = ({ sides, face }) => html`
  <svg class="die" viewBox="0 0 48 48" role="img" aria-label="${face} on a d${sides}">
    ${
      sides === 6 && PIP_PLACES[face]
        ? html`<rect x="1" y="1" width="46" height="46" rx="10" />${PIP_PLACES[face].map(pip)}`
        : html`<polygon points=${OUTLINES[sides] ?? MANY_SIDED} /><text
              x="24"
              y=${sides === 4 ? 36 : 31}
              >${face}</text
            >`
    }
  </svg>
`;

export const Dice = ({ sides, faces }) => html`
  <div class="dice">
    ${faces.map((face, at) => html`<${Die} key="${at}:${face}" sides=${sides} face=${face} />`)}
    ${!faces.length && html`<span class="hint">No dice</span>`}
  </div>
`;
