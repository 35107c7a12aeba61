// One game: how it is played, and the form that opens a table for it.

import { answerOf } from "../forms/answers.js";
import { Control } from "../forms/controls.js";
import { fieldOf } from "../forms/fields.js";
import { get, post, randomText } from "../lib/api.js";
import { html, useMemo, useState } from "../lib/html.js";
import { addPlayer } from "../lib/places.js";
import { href } from "../lib/route.js";
import { recall, remember } from "../lib/storage.js";
import { useAttempt, useLoad } from "../lib/tasks.js";
import { humanise, listing } from "../lib/words.js";
import { FORMATS, Facts, HowToPlay } from "../ui/about.js";
import { AppKeyField, appKey, needsKey } from "../ui/app-key.js";
import { Icon } from "../ui/icon.js";
import { Loading, Page, Refusal } from "../ui/page.js";
import { TextField } from "./join.js";

function OpenTable({ game }) {
  const [name, setName] = useState(recall("name") ?? "");
  const [title, setTitle] = useState("");
  const [draft, setDraft] = useState();
  const [asksForKey, setAsksForKey] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  const options = useMemo(() => fieldOf(game.options), [game]);
  const entropy = useMemo(randomText, []);

  async function open() {
    const body = {
      name: name.trim(),
      title: title.trim() || null,
      entropy,
      options: answerOf(options, draft),
    };
    const created = await post(`v1/games/${game.slug}/sessions`, appKey(), body).catch(
      (refusal) => {
        if (needsKey(refusal)) setAsksForKey(true);
        throw needsKey(refusal)
          ? new Error("Enter a valid app key to open a table here.")
          : refusal;
      },
    );
    addPlayer(created, { join: created.join_code, watch: created.watch_code });
    remember("name", body.name);
    location.assign(href("table", created.id));
  }
  const submit = (event) => {
    event.preventDefault();
    attempt(open);
  };
  return html`
    <form class="panel stack" aria-busy=${busy} onSubmit=${submit}>
      <h2>Open a table</h2>
      <${TextField}
        label="Your name"
        value=${name}
        onChange=${setName}
        required
        autocomplete="nickname"
      />
      <${TextField}
        label="A title for this story, if you like"
        value=${title}
        onChange=${setTitle}
        autocomplete="off"
      />
      <details>
        <summary>Options</summary>
        <div class="stack">
          <${Control} field=${options} path="" draft=${draft} onChange=${setDraft} />
        </div>
      </details>
      ${
        game.game_master &&
        html`<p class="hint">
          The first seat is the ${game.game_master}. That is you, unless you reorder the seats.
        </p>`
      }
      ${asksForKey && html`<${AppKeyField} />`}
      <${Refusal} problem=${problem} />
      <button class="primary">Open the table</button>
    </form>
  `;
}

const creditOf = ({ authors, source, title }) =>
  `By ${listing(authors)}${source === title ? "" : `, from ${source}`}.`;

export function GamePage({ slug }) {
  const { data: game, problem } = useLoad(() => get(`v1/games/${slug}`), [slug]);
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
