// Playing again with the same table.

import { newShare } from "../checking/shares.js";
import { AS_PERSON, get, post } from "../lib/api.js";
import { html, useRef, useState } from "../lib/html.js";
import { handTo } from "../lib/places.js";
import { href } from "../lib/route.js";
import { useAttempt, useLoad } from "../lib/tasks.js";
import { range } from "../lib/words.js";
import { takePlace } from "../people/seats.js";
import { ContentNotes } from "../ui/about.js";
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

const CHANGED = "That table has changed since this page looked. This is how it stands now.";

/** The table that someone has opened, if it is still there. */
async function nextTable({ place, token, view }) {
  const next = view.rematch && (await get(`${place.url}/rematch`, token).catch(unlessMissing));
  return next ? { ...next, game: await get(`v1/games/${next.game}`) } : undefined;
}

const isSameOffer = (a, b) => a?.game.slug === b?.game.slug && a?.status === b?.status;

function unlessMissing(problem) {
  if (problem.status !== 404) throw problem;
}

function NextTable({ game, host, status, seated, content_notes }) {
  if (status !== "lobby" && !seated) {
    return html`<p>
      <bdi>${host}</bdi>’s game of ${game.title} has begun.${" "}
      <a href=${href("games", game.slug)}>Open a table of your own</a>
    </p>`;
  }
  return html`
    <p><bdi>${host}</bdi> has a table for <strong>${game.title}</strong>. ${game.summary}</p>
    <${ContentNotes} notes=${content_notes} />
  `;
}

/** The bots that filled seats come along, as far as the game has room beside the people. */
async function bringBots({ game, url, token }, { view: { seats }, events }) {
  const stoodIn = events.filter(({ data }) => data.type === "BotSeated").map((it) => it.data.seat);
  const bots = seats.filter(({ seat, bot }) => bot && !stoodIn.includes(seat)).length;
  const room = bots && (await get(`v1/games/${game}`)).max_seats - (seats.length - bots);
  for (const _ of range(Math.max(0, Math.min(bots, room)))) {
    await post(`${url}/commands`, token, { type: "add_bot" });
  }
}

/** Everyone who shares the device comes along, and whoever holds it goes first. */
export function Rematch() {
  const table = useTable();
  const { place, token, view, players } = table;
  const [game, setGame] = useState();
  const { attempt, busy, problem } = useAttempt();
  const [looks, setLooks] = useState(0);
  const { data, problem: unseen } = useLoad(
    async () => ({ next: await nextTable(table) }),
    [view.rematch, looks],
  );
  const next = data?.next;
  const shares = useRef({}).current;
  const seated = useRef({}).current;
  async function playAgain() {
    // Nothing tells this table when that one starts or closes.
    if (!seated[token] && !isSameOffer(next, await nextTable(table))) {
      setLooks(looks + 1);
      throw new Error(CHANGED);
    }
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
    const { id, seat } = seated[token];
    // The lobby says so if a seat is left to fill.
    if (!next && seat === 0) await bringBots(seated[token], table).catch(() => {});
    if (others.length) handTo(id, undefined);
    location.assign(href("table", id));
  }
  if (view.rematch && !data) {
    return (
      unseen &&
      html`<${Refusal} problem=${unseen} />
        <button onClick=${() => setLooks(looks + 1)}>Look for the next game</button>`
    );
  }
  // Only a person is known to have a seat there already.
  const isClosed = next && next.status !== "lobby" && !next.seated && token === AS_PERSON;
  return html`
    <section class="stack" aria-label="Play again">
      ${next && html`<${NextTable} ...${next} />`}
      ${game && !next && html`<${OtherGame} value=${game} onChange=${setGame} />`}
      ${
        !isClosed &&
        html`<div class="row even">
          <button class=${next && "primary"} aria-busy=${busy} onClick=${() => attempt(playAgain)}>
            ${next ? "Join the next game" : "Play again"}
          </button>
          ${!game && !next && html`<button onClick=${() => setGame(view.game)}>Play something else</button>`}
        </div>`
      }
      <${Refusal} problem=${problem} />
    </section>
  `;
}
