// Opening a table: by its form, or with one tap and bots in the other seats.

import { revealShares, useShare } from "../checking/shares.js";
import { answerOf } from "../forms/answers.js";
import { fieldOf } from "../forms/fields.js";
import { Questions } from "../forms/questions.js";
import { post, randomText } from "../lib/api.js";
import { html, useMemo, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { recall, remember } from "../lib/storage.js";
import { useAttempt } from "../lib/tasks.js";
import { range } from "../lib/words.js";
import { UNNAMED } from "../people/person.js";
import { takePlace } from "../people/seats.js";
import { PaceFields } from "../table/pace.js";
import { AppKeyField, appKey, needsKey } from "../ui/app-key.js";
import { Refusal } from "../ui/page.js";
import { TextField } from "../ui/text-field.js";

const KEY_NEEDED = { message: "Enter a valid app key to open a table here." };

/** The seat is made the person's afterwards, since a closed server wants the app key here. */
async function openTable(game, share, body) {
  const { secret, commitment } = await share();
  const created = await post(`v1/games/${game.slug}/sessions`, appKey(), {
    ...body,
    entropy_commitment: commitment,
  });
  const codes = { join: created.join_code, watch: created.watch_code };
  await takePlace(created, { codes, secret, name: body.name });
  return created;
}

/** A closed server wants an app key. Once it has asked, the box for one stays. */
function KeyOrRefusal({ problem }) {
  const [asksForKey, setAsksForKey] = useState(false);
  if (needsKey(problem) && !asksForKey) setAsksForKey(true);
  return html`
    ${asksForKey && html`<${AppKeyField} />`}
    <${Refusal} problem=${needsKey(problem) ? KEY_NEEDED : problem} />
  `;
}

/** `terms` gives whatever else has been entered for the table. */
export function TryWithBots({ game, name = recall("name"), terms }) {
  const { attempt, busy, problem } = useAttempt();
  const entropy = useMemo(randomText, []);
  const share = useShare();
  async function start() {
    const { id, url, token } = await openTable(game, share, {
      name: name?.trim() || UNNAMED,
      entropy,
      ...terms?.(),
    });
    const send = (type) => post(`${url}/commands`, token, { type });
    try {
      for (const _ of range(game.min_seats - 1)) await send("add_bot");
      await send("start");
      await revealShares(id);
    } finally {
      // If it could not start, its lobby says why.
      location.assign(href("table", id));
    }
  }
  return html`
    <${KeyOrRefusal} problem=${problem} />
    <button type="button" aria-busy=${busy} onClick=${() => attempt(start)}>
      ${game.min_seats > 1 ? "Try it with bots" : "Try it alone"}
    </button>
  `;
}

export function OpenTable({ game }) {
  const [name, setName] = useState(recall("name") ?? "");
  const [title, setTitle] = useState("");
  const [pace, setPace] = useState(null);
  const [draft, setDraft] = useState();
  const { attempt, busy, problem, forgetProblem } = useAttempt();
  const options = useMemo(() => fieldOf(game.options), [game]);
  const entropy = useMemo(randomText, []);
  const share = useShare();

  const terms = () => ({
    title: title.trim() || null,
    options: answerOf(options, draft),
    ...(pace && { pace }),
  });
  async function open() {
    if (!name.trim()) throw new Error("Enter your name, so that the others know who you are.");
    const { id } = await openTable(game, share, { name: name.trim(), entropy, ...terms() });
    remember("name", name.trim());
    location.assign(href("table", id));
  }
  const submit = (event) => {
    event.preventDefault();
    attempt(open);
  };
  const change = (next) => {
    setDraft(next);
    forgetProblem();
  };
  const optionProblem = useMemo(() => {
    const field = problem?.field?.replace(/^options\./, "");
    const isOption = options.fields.some((option) => option.name === field?.split(".")[0]);
    return isOption ? { message: problem.message, field } : undefined;
  }, [problem]);
  return html`
    <form class="panel stack" aria-busy=${busy} onSubmit=${submit} novalidate>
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
      <${PaceFields} pace=${pace} onChange=${setPace} />
      ${pace && game.slow_play && html`<p class="hint">${game.slow_play}</p>`}
      <details ref=${(details) => optionProblem && details && (details.open = true)}>
        <summary>Options</summary>
        <${Questions} root=${options} draft=${draft} problem=${optionProblem} onChange=${change} />
      </details>
      ${
        game.game_master &&
        html`<p class="hint">
          The first seat is the ${game.game_master}. That is you, unless you reorder the seats.
        </p>`
      }
      <${KeyOrRefusal} problem=${!optionProblem && problem} />
      <button class="primary">Open the table</button>
      <${TryWithBots} game=${game} name=${name} terms=${terms} />
    </form>
  `;
}
