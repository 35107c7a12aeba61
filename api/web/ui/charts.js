// Charts. Each gives its numbers as text too.

import { html } from "../lib/html.js";

const [WIDTH, HEIGHT, MARGIN] = [480, 140, 8];

export function Curve({ label, values }) {
  const [low, high] = [Math.min(0, ...values), Math.max(...values)];
  const x = (at) => (at * WIDTH) / (values.length - 1);
  const y = (value) =>
    HEIGHT - MARGIN - ((value - low) * (HEIGHT - 2 * MARGIN)) / (high - low || 1);
  const line = values.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  const summary = `${label}: from ${values[0]} to ${values.at(-1)}, and ${high} at its highest.`;
  return html`
    <svg class="curve" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${summary}>
      <polygon points="0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}" />
      <polyline points=${line} />
    </svg>
  `;
}

const percent = (share) => `${100 * share}%`;

/** Rows of `{ label, value, text }`. An `interval` of `[low, high]` is drawn as a whisker. */
export function Bars({ rows, most = Math.max(1, ...rows.map((row) => row.value)) }) {
  const whisker = ([low, high]) =>
    html`<span
      class="whisker"
      style=${{ left: percent(low / most), width: percent((high - low) / most) }}
    />`;
  return html`
    <ul class="bars">
      ${rows.map(
        ({ label, value, text = value.toLocaleString("en"), interval }) => html`
          <li>
            <span>${label}</span><strong>${text}</strong>
            <span class="track">
              <span class="fill" style=${{ width: percent(value / most) }} />
              ${interval && whisker(interval)}
            </span>
          </li>
        `,
      )}
    </ul>
  `;
}

/** Columns of `{ label, value }`. A column's `expected` value is drawn as a line across it. */
export function Columns({ columns }) {
  const most = Math.max(1, ...columns.flatMap(({ value, expected = 0 }) => [value, expected]));
  const reading = ({ label, value }) => `${label}: ${value}`;
  return html`
    <div class="histogram" role="img" aria-label=${columns.map(reading).join("; ")}>
      ${columns.map(
        (column) => html`
          <span title=${reading(column)}>
            <span class="fill" style=${{ height: percent(column.value / most) }} />
            ${
              column.expected > 0 &&
              html`<span class="due" style=${{ bottom: percent(column.expected / most) }} />`
            }
          </span>
        `,
      )}
    </div>
    <p class="axis hint" aria-hidden="true">
      <span>${columns[0].label}</span
      >${columns.length > 1 && html`<span>${columns.at(-1).label}</span>`}
    </p>
  `;
}
