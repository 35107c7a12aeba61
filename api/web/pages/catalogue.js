// The front page: this device's tables, and the games to choose from.

import { get } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { count, duration, humanise, range } from "../lib/words.js";
import { COMPLEXITIES, FORMATS, Facts } from "../ui/about.js";
import { Filter } from "../ui/filter.js";
import { Icon } from "../ui/icon.js";
import { Loading, Page } from "../ui/page.js";
import { Card } from "../widgets/cards.js";
import { Dice } from "../widgets/dice.js";
import { MyTables } from "./my-tables.js";
import { TryWithBots } from "./opening.js";

const MOST_FIRST_GAMES = 3;
const COMPANIES = [1, 2, 3, 4, 5, 6];

const named = (values) => [...new Set(values)].sort().map((value) => [value, humanise(value)]);

const seats = (game, people) => game.min_seats <= people && people <= game.max_seats;

function filtersFor(games) {
  const mostSeats = Math.max(...games.map((game) => game.max_seats));
  return [
    ["Players", range(mostSeats, 1).map((n) => [n, n]), seats],
    [
      "Time",
      [30, 60, 120, 180].map((n) => [n, `Up to ${duration(n, n)}`]),
      (game, n) => game.max_minutes <= n,
    ],
    ["Genre", named(games.map((game) => game.genre)), (game, genre) => game.genre === genre],
    ["Tone", named(games.flatMap((game) => game.tone)), (game, tone) => game.tone.includes(tone)],
    ["Format", Object.entries(FORMATS), (game, format) => game.format === format],
    ["Rules", Object.entries(COMPLEXITIES), (game, level) => game.complexity === Number(level)],
  ];
}

const GameTile = ({ game }) => html`
  <li class="tile" data-genre=${game.genre}>
    <div class="band">
      <span class="eyebrow">${humanise(game.genre)}</span><${Icon} name=${game.genre} />
    </div>
    <h3><a href=${href("games", game.slug)}>${game.title}</a></h3>
    <p>${game.summary}</p>
    <${Facts} game=${game} />
  </li>
`;

/** Without case, accents or punctuation, so that it matters not how an apostrophe is typed. */
const bare = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function isFound(game, search) {
  const { title, summary, genre, authors, tone, keywords = [] } = game;
  const text = [title, summary, genre, ...authors, ...tone, ...keywords].map(bare).join(" ");
  return search.split(/\s+/).every((word) => text.includes(bare(word)));
}

/** State that is kept with this page in the browser's history, so that Back returns to it. */
function useInHistory(name, initial) {
  const [value, setValue] = useState(history.state?.[name] ?? initial);
  const change = (next) => {
    setValue(next);
    try {
      history.replaceState({ ...history.state, [name]: next }, "");
    } catch {
      // Safari refuses more than 100 changes in 10 seconds.
    }
  };
  return [value, change];
}

function FirstGames({ games }) {
  const [people, setPeople] = useInHistory("people", 3);
  const fitting = games
    .filter((game) => seats(game, people))
    .toSorted(
      (a, b) =>
        Boolean(b.first_game) - Boolean(a.first_game) ||
        a.complexity - b.complexity ||
        a.max_minutes - b.max_minutes,
    )
    .slice(0, MOST_FIRST_GAMES);
  return html`
    <section class="stack" aria-labelledby="first-games">
      <h2 id="first-games">A good first game</h2>
      <fieldset class="field">
        <legend class="question">How many of you are there?</legend>
        <div class="options">
          ${COMPANIES.map(
            (size) =>
              html`<label class="option">
                <input
                  type="radio"
                  name="people"
                  checked=${size === people}
                  onChange=${() => setPeople(size)}
                />${size}
              </label>`,
          )}
        </div>
      </fieldset>
      <ul class="first-games">
        ${fitting.map(
          (game) => html`
            <li key=${game.slug} class="panel stack" data-genre=${game.genre}>
              <a href=${href("games", game.slug)}>${game.title}</a>
              <p class="hint">${game.summary}</p>
              <${Facts} game=${game} />
              <${TryWithBots} game=${game} />
            </li>
          `,
        )}
      </ul>
    </section>
  `;
}

function Shelf({ games }) {
  const [search, setSearch] = useInHistory("search", "");
  const [wanted, setWanted] = useInHistory("filters", {});
  const filters = filtersFor(games);
  const found = games
    .filter((game) => isFound(game, search))
    .filter((game) => filters.every(([name, , fits]) => !wanted[name] || fits(game, wanted[name])));
  return html`
    <div class="filters" role="search">
      <label class="field search">
        <span class="eyebrow">Search</span>
        <input type="search" value=${search} onInput=${(event) => setSearch(event.target.value)} />
      </label>
      ${filters.map(
        ([name, options]) => html`
          <${Filter}
            name=${name}
            options=${options}
            value=${wanted[name]}
            onChange=${(value) => setWanted({ ...wanted, [name]: value })}
          />
        `,
      )}
    </div>
    <p class="hint" role="status">
      ${found.length ? count(found.length, "game") : "No game fits all of that."}
    </p>
    <ul class="tiles">
      ${found.map((game) => html`<${GameTile} key=${game.slug} game=${game} />`)}
    </ul>
  `;
}

export function CataloguePage() {
  const { data, problem } = useLoad(() => get("v1/games"), []);
  return html`
    <${Page}>
      <${MyTables} games=${data?.items}
        ><div class="hero">
          <div class="stack">
            <h1>One evening.<br />One whole story.</h1>
            <p class="lead">
              Pick a small role-playing game and send your friends a link. The table deals, rolls,
              keeps the secrets and writes it all down.
            </p>
            <a class="button" href=${href("join")}>I have a code</a>
          </div>
          <div class="still-life" aria-hidden="true">
            ${[null, "AS", "QH"].map((card) => html`<${Card} card=${card} />`)}
            <${Dice} sides=${6} faces=${[5, 3]} />
          </div>
        </div>
      <//>
      ${data && html`<${FirstGames} games=${data.items} />`}
      <h2>Choose a game</h2>
      ${data ? html`<${Shelf} games=${data.items} />` : html`<${Loading} problem=${problem} />`}
      <p class="row hint">
        <a href=${href("analytics")}>How the games end</a
        ><a href=${href("check")}>Check an export</a>
      </p>
    <//>
  `;
}
