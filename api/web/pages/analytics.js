// Figures across sessions: every game together, or one game in depth.

import { get } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { capital, count, humanise, range } from "../lib/words.js";
import { AppKeyField, appKey, needsKey } from "../ui/app-key.js";
import { Bars, Columns } from "../ui/charts.js";
import { Download } from "../ui/download.js";
import { Filter } from "../ui/filter.js";
import { Loading, Page } from "../ui/page.js";

const STAGES = ["opened", "started", "in_play", "finished", "abandoned"];
const PLAYERS = { people: "People only", bots: "With bots" };
const VERDICTS = {
  too_few: "too few to judge",
  consistent: "as even as chance would have them",
  suspect: "less even than chance would have them",
};
const MOST_SEATS = 10;
const MOST_COLUMNS = 60;

const percent = (share) => `${Math.round(share * 100)}%`;

const nameOfSeries = (name) =>
  humanise(
    name
      .replace(/\.length$/, ": how many")
      .replaceAll("[]", "")
      .replaceAll(".", ": "),
  );

const Chart = ({ title, note, children }) => html`
  <div class="panel stack">
    <h3>${title}</h3>
    ${note && html`<p class="hint">${note}</p>`}${children}
  </div>
`;

const Charts = ({ title, children }) =>
  html`<h2>${title}</h2>
    <div class="charts">${children}</div>`;

function Counts({ title, counts, name = humanise }) {
  const rows = Object.entries(counts).map(([key, value]) => ({ label: name(key), value }));
  return rows.length > 0 && html`<${Chart} title=${title}><${Bars} rows=${rows} /><//>`;
}

/** Bins come only where something fell, so they are pooled again into columns of one width. */
function evenColumns({ bins, min, max }) {
  const isWhole = bins.every((bin) => Number.isInteger(bin.low));
  const widest = Math.max(...bins.map((bin) => bin.high - bin.low)) + (isWhole ? 1 : 0.001);
  const width = widest * Math.max(1, Math.ceil((max - min) / widest / MOST_COLUMNS));
  const columnOf = (value) => Math.floor(value / width);
  return range(columnOf(bins.at(-1).low) - columnOf(min) + 1, columnOf(min)).map((column) => ({
    label: (column * width).toLocaleString("en"),
    value: bins
      .filter((bin) => columnOf(bin.low) === column)
      .reduce((sum, bin) => sum + bin.count, 0),
  }));
}

function Distribution({ series }) {
  const title = nameOfSeries(series.name);
  if (series.kind === "category") {
    const counts = Object.fromEntries(series.bins.map((bin) => [bin.label, bin.count]));
    const name = (label) => ({ true: "Yes", false: "No" })[label] ?? humanise(label);
    return html`<${Counts} title=${title} counts=${counts} name=${name} />`;
  }
  const [mean, median] = [series.mean, series.median].map((value) =>
    value.toLocaleString("en", { maximumFractionDigits: 1 }),
  );
  const middle = series.bins.find((bin) => bin.low === series.median);
  const roughly = middle.high > middle.low ? "about " : "";
  return html`
    <${Chart}
      title=${title}
      note="Mean ${mean}, median ${roughly}${median}, from ${count(series.count, "value")}."
    >
      <${Columns} columns=${evenColumns(series)} />
    <//>
  `;
}

function Fairness({ title, test, noun, name }) {
  const columns = test.observed.map((value, at) => ({
    label: name(at + 1),
    value,
    expected: test.expected[at],
  }));
  return html`
    <${Chart}
      title=${title}
      note="${count(test.draws, noun)}: ${VERDICTS[test.verdict]}. The line is what chance expects."
    >
      <${Columns} columns=${columns} />
    <//>
  `;
}

function OneGame({ figures, game }) {
  const { sessions, shares, length, measures, dice, cards } = figures;
  if (!sessions) return html`<p class="notice">No such table has ended yet.</p>`;
  const endings = shares.map(({ result, count: times, share, low, high }) => ({
    label: capital(game.results[result] ?? humanise(result)),
    value: share,
    text: `${percent(share)} (${times})`,
    interval: [low, high],
  }));
  const distributions = (all) => all.map((series) => html`<${Distribution} series=${series} />`);
  return html`
    <h2>How it ends</h2>
    <div class="panel stack">
      <${Bars} rows=${endings} most=${1} />
      <p class="hint">Of ${count(sessions, "ended table")}. Each whisker is a 95% interval.</p>
    </div>
    <${Charts} title="The tables">
      <${Counts}
        title="Size"
        counts=${figures.by_seats}
        name=${(seats) => count(Number(seats), "seat")}
      />
      <${Counts}
        title="Who played"
        counts=${figures.by_players}
        name=${(players) => PLAYERS[players]}
      />
      <${Counts} title="Where tables gave up" counts=${figures.gave_up_in} />
      ${distributions(length)}
    <//>
    ${
      measures.length > 0 &&
      html`<${Charts} title="What happens in play">${distributions(measures)}<//>`
    }
    ${
      (dice.length > 0 || cards) &&
      html`<${Charts} title="Is chance fair?">
        ${dice.map(
          (die) =>
            html`<${Fairness} title="d${die.sides}" test=${die} noun="roll" name=${String} />`,
        )}
        ${
          cards &&
          html`<${Fairness}
            title="Draws, by place in the pile"
            test=${cards}
            noun="draw"
            name=${(n) => `Tenth ${n}`}
          />`
        }
      <//>`
    }
  `;
}

function AllGames({ figures, games }) {
  const titles = new Map(games.map((game) => [game.slug, game.title]));
  const rows = figures.items
    .toSorted((a, b) => b.opened - a.opened)
    .map(({ game, opened, finished }) => ({
      label: html`<a href=${href("analytics", game)}>${titles.get(game)}</a>`,
      value: opened,
      text: `${opened} opened, ${finished} finished`,
    }));
  return html`<h2>By game</h2>
    <div class="panel"><${Bars} rows=${rows} /></div>`;
}

export function AnalyticsPage({ slug }) {
  const [query, setQuery] = useState({});
  const [key, setKey] = useState(appKey);
  const part = slug ? `/${slug}` : "";
  const path = `v1/analytics/games${part}`;
  const about = useLoad(() => get(`v1/games${part}`), []);
  const { data: figures, problem } = useLoad(() => get(path, key, query), [query, key]);
  const filter = (name, field, options) =>
    html`<${Filter}
      name=${name}
      options=${options}
      value=${query[field]}
      onChange=${(value) => setQuery({ ...query, [field]: value })}
    />`;
  const unlock = (event) => {
    event.preventDefault();
    setKey(appKey());
  };
  const body = () => html`
    <div class="row spread">
      <div class="row">
        ${filter(
          "Seats",
          "seats",
          range(about.data.max_seats ?? MOST_SEATS, 1).map((n) => [n, n]),
        )}
        ${filter("Players", "players", Object.entries(PLAYERS))}
      </div>
      <${Download}
        path=${path}
        token=${key}
        query=${{ ...query, format: "csv" }}
        name="${slug ?? "games"}.csv"
        >Save as CSV<//
      >
    </div>
    <dl class="figures">
      ${STAGES.map(
        (stage) =>
          html`<div class="panel">
            <dt class="eyebrow">${humanise(stage)}</dt>
            <dd>${figures[stage].toLocaleString("en")}</dd>
          </div>`,
      )}
    </dl>
    ${
      slug
        ? html`<${OneGame} figures=${figures} game=${about.data} />`
        : html`<${AllGames} figures=${figures} games=${about.data.items} />`
    }
  `;
  return html`
    <${Page} title="Analytics">
      <h1>${about.data?.title ?? "Every table"}, in figures</h1>
      <p class="lead">Counted across this server’s tables, with no names and no words.</p>
      ${
        needsKey(problem)
          ? html`<form class="panel stack" onSubmit=${unlock}>
              <${AppKeyField} />
              ${key && html`<p class="refusal" role="alert">That key is not known here.</p>`}
              <button>Show the figures</button>
            </form>`
          : figures && about.data
            ? body()
            : html`<${Loading} problem=${problem ?? about.problem} />`
      }
    <//>
  `;
}
