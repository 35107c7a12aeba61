// Who is tied to whom: a ring of names with lines between, and the same ties in words.

import { html } from "../lib/html.js";
import { shorten } from "../lib/words.js";

const [WIDTH, HEIGHT] = [360, 230];
const HEIGHT_OF_A_PAIR = 110;
const CLEARANCE = 15;
const BOW = 0.12;

function ring(nodes) {
  return new Map(
    nodes.map((node, at) => {
      const turn = (2 * Math.PI * at) / nodes.length - (nodes.length === 2 ? Math.PI / 2 : 0);
      return [node.id, { ...node, x: 120 * Math.sin(turn), y: -82 * Math.cos(turn) }];
    }),
  );
}

function towards(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A tie bows to its own side, and wider for each `earlier` one there, so that none overlap. */
function Tie({ from, to, tone, earlier, mutual }) {
  const bow = BOW * (1 + 1.5 * earlier);
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  const [start, end] = [from, to].map((node) => towards(node, bend, CLEARANCE));
  const degrees = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  const atTheEnd = `translate(${end.x} ${end.y}) rotate(${degrees})`;
  return html`
    <g class="tie ${tone}">
      <path d="M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}" />
      ${!mutual && html`<polygon points="2,0 -7,4 -7,-4" transform=${atTheEnd} />`}
    </g>
  `;
}

export function Web({ nodes, links, mutual }) {
  const placed = ring(nodes);
  const ties = links
    .map((link) => ({ ...link, from: placed.get(link.source), to: placed.get(link.target) }))
    .filter((tie) => tie.from && tie.to);
  const lines = ties.map((tie, at) => {
    const earlier = ties.slice(0, at).filter(({ from, to }) => from === tie.from && to === tie.to);
    if (tie.from === tie.to) return null;
    return html`<${Tie} ...${tie} earlier=${earlier.length} mutual=${mutual} />`;
  });
  const height = nodes.length === 2 ? HEIGHT_OF_A_PAIR : HEIGHT;
  const joint = mutual ? "—" : "→";
  return html`
    <svg
      class="ties"
      viewBox="${-WIDTH / 2} ${-height / 2} ${WIDTH} ${height}"
      role="img"
      aria-label="A web of ${nodes.map((node) => node.label).join(", ")}"
    >
      ${lines}
      ${[...placed.values()].map(
        ({ x, y, label }, at) => html`
          <circle data-seat=${at} cx=${x} cy=${y} r="9" />
          <text x=${x} y=${y + (y < 0 ? -16 : 26)}>${shorten(label, 18)}</text>
        `,
      )}
    </svg>
    <ul class="tie-list">
      ${ties.map(
        ({ from, to, label, tone }) => html`
          <li class="tie ${tone}"><strong>${from.label} ${joint} ${to.label}</strong> ${label}</li>
        `,
      )}
    </ul>
  `;
}
