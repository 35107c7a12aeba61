// Playing again with the same table.

import { newShare } from "../checking/shares.js";
import { AS_PERSON, get, post } from "../lib/api.js";
import { html, useRef, useState } from "../lib/html.js";
import { handTo } from "../lib/places.js";
import { href } from "../lib/route.js";
import { useAttempt, useLoad } from "../lib/tasks.js";
import { takePlace } from "../people/seats.js";
import { Refusal } from "../ui/page.js";
import { useTable } from "./context.js";

function OtherGame({ value, onChange }) {
  const { view } = useTable();
  const { data } = useLoad(() => get("v1/games"), []);
  const people = view.seats.filter(({ bot }) => !bot).length;
  const games = data?.items.filter(({ max_seats }) => people <= max_seats) ?? [];
  return html`
    <label class="field">
      <span class="question">Which game?</span>
      <select value=${value} onChange=${(event) => onChange(event.target.value)}>
        ${games.map(({ slug, title }) => html`<option key=${slug} value=${slug} selected=${slug === value}>${title}</option>`)}
      </select>
    </label>
  `;
}

/** Everyone who shares the device comes along, and whoever holds it goes first. */
export function Rematch() {
  const { place, token, view, players } = useTable();
  const [game, setGame] = useState();
  const { attempt, busy, problem } = useAttempt();
  const shares = useRef({}).current;
  const seated = useRef({}).current;
  async function playAgain() {
    const others = players.filter((each) => each.seat !== null && each.token !== token);
    for (const each of [{ token, seat: view.you.seat }, ...others]) {
      if (seated[each.token]) continue;
      const { secret, commitment } = (shares[each.token] ??= await newShare());
      const body = { game, entropy_commitment: commitment };
      const joined = await post(`${place.url}/rematch`, each.token, body);
      const isGuest =
        each.token !== AS_PERSON && (others.length > 0 || place.apart?.includes(each.token));
      await takePlace(joined, { secret, isGuest, name: view.seats[each.seat].name });
      seated[each.token] = joined;
    }
    const { id } = seated[token];
    if (others.length) handTo(id, undefined);
    location.assign(href("table", id));
  }
  return html`
    <section class="stack" aria-label="Play again">
      ${game && !view.rematch && html`<${OtherGame} value=${game} onChange=${setGame} />`}
      <div class="row even">
        <button
          class=${view.rematch && "primary"}
          aria-busy=${busy}
          onClick=${() => attempt(playAgain)}
        >
          ${view.rematch ? "Join the next game" : "Play again"}
        </button>
        ${!game && !view.rematch && html`<button onClick=${() => setGame(view.game)}>Play something else</button>`}
      </div>
      <${Refusal} problem=${problem} />
    </section>
  `;
}
