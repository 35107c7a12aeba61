// Taking a place: by a code, or by the private link from another device.

import { get, post, randomText } from "../lib/api.js";
import { html, useMemo, useState } from "../lib/html.js";
import { addPlayer, places } from "../lib/places.js";
import { href, redirect } from "../lib/route.js";
import { recall, remember } from "../lib/storage.js";
import { useAttempt, useLoad } from "../lib/tasks.js";
import { SecretsNotice } from "../ui/about.js";
import { Loading, Page, Refusal } from "../ui/page.js";

export const TextField = ({ label, value, onChange, ...input }) => html`
  <label class="field">
    <span class="question">${label}</span>
    <input
      type="text"
      maxlength="120"
      dir="auto"
      value=${value}
      onInput=${(e) => onChange(e.target.value)}
      ...${input}
    />
  </label>
`;

/** A guest borrows the device, so their name is neither suggested nor remembered. */
export function JoinForm({ code: given, isGuest, isOneUse, onJoined }) {
  const [code, setCode] = useState(given ?? "");
  const [name, setName] = useState(isGuest ? "" : (recall("name") ?? ""));
  const { attempt, busy, problem } = useAttempt();
  const entropy = useMemo(randomText, []);
  async function join() {
    const joined = await post("v1/join", null, { code, name: name.trim(), entropy });
    const tidy = code.toUpperCase().replace(/[^\w-]/g, "");
    addPlayer(joined, isOneUse ? {} : { [joined.seat === null ? "watch" : "join"]: tidy });
    if (!isGuest) remember("name", name.trim());
    onJoined(joined);
  }
  const submit = (event) => {
    event.preventDefault();
    attempt(join);
  };
  return html`
    <form class="stack" aria-busy=${busy} onSubmit=${submit}>
      ${
        !given &&
        html`<${TextField}
          label="Code"
          value=${code}
          onChange=${setCode}
          required
          autocomplete="off"
          autocapitalize="characters"
        />`
      }
      <${TextField}
        label="Your name"
        value=${name}
        onChange=${setName}
        required
        autocomplete="nickname"
      />
      <${SecretsNotice} />
      <${Refusal} problem=${problem} />
      <button class="primary">Join the table</button>
    </form>
  `;
}

export function JoinPage({ code, isOneUse }) {
  const known = code && places().find((place) => Object.values(place.codes).includes(code));
  return html`
    <${Page} title="Join a table" narrow>
      <h1>Pull up a chair</h1>
      ${
        known &&
        html`<p class="lead">
          You have a place here already. <a href=${href("table", known.id)}>Go back to it</a>, or
          add another player on this device.
        </p>`
      }
      <div class="panel">
        <${JoinForm}
          code=${code}
          isGuest=${Boolean(known)}
          isOneUse=${isOneUse}
          onJoined=${({ id }) => redirect("table", id)}
        />
      </div>
    <//>
  `;
}

export function ResumePage({ parts: [game, id, token, join, watch] }) {
  const { problem } = useLoad(async () => {
    await get(`v1/games/${game}/sessions/${id}`, token);
    addPlayer({ id, game, token }, { ...(join && { join }), ...(watch && { watch }) });
    redirect("table", id);
  }, []);
  const isDead = problem && !problem.isPassing;
  return html`
    <${Page} title="Taking your seat" narrow>
      <h1>Taking your seat</h1>
      <${Loading}
        problem=${
          isDead
            ? new Error("This link no longer works. Ask the host to reissue your seat.")
            : problem
        }
      />
    <//>
  `;
}
