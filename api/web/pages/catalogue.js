// The front page: this device's tables, and the games to choose from.

import { get } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { forgetPlace, places } from "../lib/places.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { count, duration, humanise, range } from "../lib/words.js";
import { COMPLEXITIES, FORMATS, Facts } from "../ui/about.js";
import { Filter } from "../ui/filter.js";
import { Icon } from "../ui/icon.js";
import { Loading, Page } from "../ui/page.js";
import { Card } from "../widgets/cards.js";
import { Dice } from "../widgets/dice.js";

const STATUSES = { lobby: "Gathering", playing: "Under way", paused: "Paused", ended: "Ended" };

const named = (values) => [...new Set(values)].sort().map((value) => [value, humanise(value)]);

function filtersFor(games) {
  const mostSeats = Math.max(...games.map((game) => game.max_seats));
  return [
    [
      "Players",
      range(mostSeats, 1).map((n) => [n, n]),
      (game, n) => game.min_seats <= n && n <= game.max_seats,
    ],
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

function Shelf({ games }) {
  const [search, setSearch] = useState("");
  const [wanted, setWanted] = useState({});
  const filters = filtersFor(games);
  const wordsOf = (game) => [game.title, game.summary, ...game.authors, ...game.tone].join(" ");
  const found = games
    .filter((game) => wordsOf(game).toLowerCase().includes(search.trim().toLowerCase()))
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

function MyTables() {
  const [mine, setMine] = useState(places);
  const forget = ({ id }) => {
    if (!confirm("Forget this table here? You will need a new link to get back to it.")) return;
    forgetPlace(id);
    setMine(places());
  };
  if (!mine.length) return null;
  return html`
    <h2>Your tables</h2>
    <ul class="my-tables">
      ${mine.map((place) => {
        const title = place.title ?? humanise(place.game);
        return html`
          <li key=${place.id}>
            <a href=${href("table", place.id)}
              ><strong>${title}</strong> <span class="hint">${STATUSES[place.status]}</span></a
            >
            <button class="quiet" aria-label="Forget ${title}" onClick=${() => forget(place)}>
              <${Icon} name="close" />
            </button>
          </li>
        `;
      })}
    </ul>
  `;
}

export function CataloguePage() {
  const { data, problem } = useLoad(() => get("v1/games"), []);
  return html`
    <${Page}>
      <div class="hero">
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
      <${MyTables} />
      <h2>Choose a game</h2>
      ${data ? html`<${Shelf} games=${data.items} />` : html`<${Loading} problem=${problem} />`}
    <//>
  `;
}
