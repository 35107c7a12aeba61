// Figures across sessions: every game together, or one game in depth.

import { get } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { count, humanise, range } from "../lib/words.js";
import { AppKeyField, appKey, needsKey } from "../ui/app-key.js";
import { Bars, Columns } from "../ui/charts.js";
import { Download } from "../ui/download.js";
import { Filter } from "../ui/filter.js";
import { Loading, Page } from "../ui/page.js";
import { BesideBots, Comparison, endingOf, percent } from "./comparisons.js";

const STAGES = ["opened", "started", "in_play", "finished", "abandoned"];
const PLAYERS = { people: "People only", bots: "With bots", agents: "With AI agents" };
const VERDICTS = {
  too_few: "too few to judge",
  consistent: "as even as chance would have them",
  suspect: "less even than chance would have them",
};
const YES_OR_NO = { true: "Yes", false: "No" };
const MOST_SEATS = 10;
const MOST_COLUMNS = 60;

const placeInPile = (tenth) =>
  ({ 1: "First cards", 10: "Last cards" })[tenth] ?? `${10 * tenth - 10}–${10 * tenth}% through`;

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

function Distribution({ series, choices }) {
  const title = series.label;
  if (series.kind === "category") {
    const counts = Object.fromEntries(series.bins.map((bin) => [bin.label, bin.count]));
    const name = (label) => humanise(choices?.[label] ?? YES_OR_NO[label] ?? label);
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

function OneGame({ figures, game, comparison, bots }) {
  const { sessions, shares, length, measures, dice, cards, groupings } = figures;
  if (!sessions)
    return html`<p class="notice">No such table has ended yet.</p>
      ${bots}`;
  const endings = shares.map(({ result, count: times, share, low, high }) => ({
    label: endingOf(game, result),
    value: share,
    text: `${percent(share)} (${times})`,
    interval: [low, high],
  }));
  const choicesOf = ({ name }) => groupings.find((it) => it.name === `measure.${name}`)?.choices;
  const distributions = (all) =>
    all.map((series) => html`<${Distribution} series=${series} choices=${choicesOf(series)} />`);
  return html`
    <h2>How it ends</h2>
    <div class="panel stack">
      <${Bars} rows=${endings} most=${1} />
      <p class="hint">Of ${count(sessions, "ended table")}. Each whisker is a 95% interval.</p>
    </div>
    ${comparison}${bots}
    <${Charts} title="The tables">
      <${Counts}
        title="Size"
        counts=${figures.by_seats}
        name=${(seats) => count(Number(seats), "player")}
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
            html`<${Fairness}
              title=${die.sides === 2 ? "Coins" : `Faces of a d${die.sides}`}
              test=${die}
              noun="roll"
              name=${String}
            />`,
        )}
        ${
          cards &&
          html`<${Fairness}
            title="Where in the pile each draw came from"
            test=${cards}
            noun="draw"
            name=${placeInPile}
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
  const [by, setBy] = useState(slug && "seats");
  const [key, setKey] = useState(appKey);
  const part = slug ? `/${slug}` : "";
  const path = `v1/analytics/games${part}`;
  const about = useLoad(() => get(`v1/games${part}`), []);
  const { data: figures, problem } = useLoad(
    () => get(path, key, { ...query, by }),
    [query, by, key],
  );
  const filter = (name, field, options) =>
    html`<${Filter}
      name=${name}
      options=${options}
      value=${query[field]}
      onChange=${(value) => setQuery({ ...query, [field]: value })}
    />`;
  const optionFilter = ({ name, label, type, choices }) => {
    const values = Object.entries(type === "boolean" ? YES_OR_NO : choices);
    return name.startsWith("option.") && values.length > 0 && filter(label, name, values);
  };
  const save = (label, suffix, name) =>
    html`<${Download}
      path=${path + suffix}
      token=${key}
      query=${{ ...query, format: "csv" }}
      name=${name}
      >${label}<//
    >`;
  const oneGame = (game) =>
    html`<${OneGame}
      figures=${figures}
      game=${game}
      comparison=${html`<${Comparison} figures=${figures} game=${game} by=${by} onChange=${setBy} />`}
      bots=${html`<${BesideBots} key=${JSON.stringify(query)} game=${game} path=${path} token=${key} query=${query} />`}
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
          range(about.data.max_seats ?? MOST_SEATS, 1)
            .slice((about.data.min_seats ?? 1) - 1)
            .map((n) => [n, n]),
        )}
        ${filter("Players", "players", Object.entries(PLAYERS))}
        ${(figures.groupings ?? []).map(optionFilter)}
      </div>
      <div class="row">
        ${slug && save("Save a row for each game", "/sessions", `${slug}-sessions.csv`)}
        ${save("Save the totals", "", `${slug ?? "games"}.csv`)}
      </div>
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
        ? oneGame(about.data)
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
