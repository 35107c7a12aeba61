// Endings side by side: by a column of the designer's choice, and people beside simulated bots.

import { get } from "../lib/api.js";
import { html, useEffect, useRef, useState } from "../lib/html.js";
import { useAttempt } from "../lib/tasks.js";
import { capital, count, humanise } from "../lib/words.js";
import { Bars } from "../ui/charts.js";
import { Refusal } from "../ui/page.js";

const KINDS = { "The table": /^\w+$/, Options: /^option\./, "What happens in play": /^measure\./ };
const SIMULATED_GAMES = 100;
const POLICIES = { random: "Bots at random", purposeful: "Bots that try" };

export const percent = (share) => `${Math.round(share * 100)}%`;

export const endingOf = (game, result) => capital(game.results[result] ?? humanise(result));

/** A chart for each ending that came up, with a bar for each `{ label, sessions, shares }`. */
function SideBySide({ game, groups }) {
  const bar = ({ label, sessions, shares }, at) => ({
    label,
    value: shares[at].share,
    text: `${percent(shares[at].share)} of ${sessions.toLocaleString("en")}`,
    interval: [shares[at].low, shares[at].high],
  });
  return html`<div class="charts">
    ${groups[0].shares.map(
      ({ result }, at) =>
        groups.some(({ shares }) => shares[at].count) &&
        html`<div class="panel stack">
          <h3>${endingOf(game, result)}</h3>
          <${Bars} rows=${groups.map((group) => bar(group, at))} most=${1} />
        </div>`,
    )}
  </div>`;
}

export function Comparison({ figures, game, by, onChange }) {
  const { groupings, groups, comparison } = figures;
  const hasTimers = "time_scale" in game.options.properties;
  const offered = groupings.filter(({ name }) => hasTimers || name !== "option.time_scale");
  const choices = ([kind, pattern]) => {
    const columns = offered.filter(({ name }) => pattern.test(name));
    const options = columns.map(({ name, label }) => html`<option value=${name}>${label}</option>`);
    return options.length > 0 && html`<optgroup label=${kind}>${options}</optgroup>`;
  };
  return html`
    <h2>What makes a difference?</h2>
    <section class="stack" aria-label="Comparison">
      <div class="field compare-by">
        <label class="eyebrow" for="compare-by">Compare endings by</label>
        <select id="compare-by" value=${by} onChange=${(event) => onChange(event.target.value)}>
          ${Object.entries(KINDS).map(choices)}
        </select>
      </div>
      <p class="notice" role="status">${comparison.statement}</p>
      ${groups.length > 0 && html`<${SideBySide} game=${game} groups=${groups} />`}
    </section>
  `;
}

/** Bots play only when asked, as it takes the server a while. `query` has the page's filters. */
export function BesideBots({ game, path, token, query }) {
  const [groups, setGroups] = useState();
  const { attempt, busy, problem } = useAttempt();
  const seats = Number(query.seats || game.min_seats);
  const isShown = useRef(true);
  useEffect(() => () => (isShown.current = false), []);
  const simulated = async ([policy, label]) => ({
    ...(await get(`${path}/simulation`, token, { seats, policy })),
    label,
  });
  async function play() {
    const people = await get(path, token, { ...query, seats, players: "people" });
    let bots;
    do {
      bots = await Promise.all(Object.entries(POLICIES).map(simulated));
      setGroups(people.sessions ? [{ ...people, label: "People" }, ...bots] : bots);
    } while (isShown.current && bots.some(({ sessions }) => sessions < SIMULATED_GAMES));
  }
  return html`
    <h2>People beside bots</h2>
    <section class="stack" aria-label="People beside bots">
      <p class="hint">
        At tables of ${count(seats, "player")}. Bots play with the usual options.
        ${groups?.length === 2 && " No such table of people has ended yet."}
      </p>
      ${
        groups
          ? html`<${SideBySide} game=${game} groups=${groups} />`
          : html`<div class="row">
              <button disabled=${busy} onClick=${() => attempt(play)}>
                ${busy ? "The bots are playing…" : "Have bots play it"}
              </button>
            </div>`
      }
      ${groups && busy && html`<p class="hint">The bots are still playing…</p>`}
      <${Refusal} problem=${problem} />
    </section>
  `;
}
