// One game: how it is played, and the form that opens a table for it.

import { get } from "../lib/api.js";
import { html } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { humanise, listing } from "../lib/words.js";
import { FORMATS, Facts, HowToPlay } from "../ui/about.js";
import { Icon } from "../ui/icon.js";
import { Loading, Missing, Page } from "../ui/page.js";
import { OpenTable } from "./opening.js";

const creditOf = ({ authors, source, title }) =>
  `By ${listing(authors)}${source === title ? "" : `, from ${source}`}.`;

export function GamePage({ slug }) {
  const { data: game, problem } = useLoad(() => get(`v1/games/${slug}`), [slug]);
  if (problem?.status === 404) return html`<${Missing}>There is no such game here.<//>`;
  if (!game) return html`<${Page}><${Loading} problem=${problem} /><//>`;
  return html`
    <${Page} title=${game.title}>
      <div class="game-cover" data-genre=${game.genre}>
        <div class="stack">
          <p class="eyebrow">
            ${[humanise(game.genre), FORMATS[game.format], ...game.tone].join(" · ")}
          </p>
          <h1>${game.title}</h1>
          <p class="lead">${game.summary}</p>
          <${Facts} game=${game} />
        </div>
        <${Icon} name=${game.genre} />
      </div>
      <div class="columns">
        <${OpenTable} game=${game} />
        <section class="stack">
          <h2>How it is played</h2>
          <${HowToPlay} game=${game} />
          <p class="hint">
            ${creditOf(game)}${" "}
            <a href=${href("analytics", slug)}>See how its stories end</a>.
          </p>
        </section>
      </div>
    <//>
  `;
}
