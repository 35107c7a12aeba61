// Taking a place: the code box, an invitation, and the private link from another device.

import { AS_PERSON, get, post } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { addPlayer, placeAt, places } from "../lib/places.js";
import { href, redirect } from "../lib/route.js";
import { useAttempt, useLoad } from "../lib/tasks.js";
import { count } from "../lib/words.js";
import { CodeForm } from "../people/codes.js";
import { JoinForm, readInvitation } from "../people/joining.js";
import { askWhoIAm, whoAmI } from "../people/person.js";
import { adoptSeats } from "../people/seats.js";
import { paceInWords } from "../table/pace.js";
import { ContentNotes, Facts } from "../ui/about.js";
import { Loading, Page, Refusal } from "../ui/page.js";

const NO_SEAT = {
  lobby: "This table is full.",
  playing: "This game has started, so no seat is free.",
  paused: "This game has started, so no seat is free.",
  ended: "This game is over.",
};

const goToTable = ({ id }) => redirect("table", id);

const CodePage = () => html`
  <${Page} title="Join a table" narrow>
    <h1>Pull up a chair</h1>
    <p class="lead">Enter the code that you were given, or paste the whole link.</p>
    <${CodeForm} page="join" />
    <p class="hint">
      Have you played on another device? <a href=${href("device")}>Bring your tables here</a>.
    </p>
  <//>
`;

async function load(code) {
  await askWhoIAm();
  await adoptSeats();
  const invitation = await readInvitation(code, (await whoAmI()) && AS_PERSON);
  return { invitation, game: await get(`v1/games/${invitation.game}`) };
}

function purposeOf({ watch, seat, seat_name, host, status, seats_free }) {
  const by = html`<bdi>${host}</bdi>`;
  if (seat !== null) {
    return html`This link is for <bdi>${seat_name}</bdi>’s seat at ${by}’s table. It works once.`;
  }
  if (watch)
    return html`You are invited to watch ${by}’s table. You take no seat, and see no secrets.`;
  if (status !== "lobby" || !seats_free) return html`This is ${by}’s table.`;
  return html`${by} invites you to play. There is room for ${count(seats_free, "more player")}.`;
}

/** Joining where one sits gives the same seat, and so says which table this is. */
function GoBack({ code, place }) {
  const { attempt, busy, problem } = useAttempt();
  async function go() {
    if (place) return goToTable(place);
    const joined = await post("v1/join", AS_PERSON, { code, name: (await whoAmI()).name });
    addPlayer({ ...joined, token: AS_PERSON }, { [joined.seat === null ? "watch" : "join"]: code });
    goToTable(joined);
  }
  return html`
    <p>You have a place here already.</p>
    <${Refusal} problem=${problem} />
    <button class="primary" aria-busy=${busy} onClick=${() => attempt(go)}>Go to the table</button>
  `;
}

function Answer({ code, invitation }) {
  const { watch, seat, seated, seats_free, status } = invitation;
  const [addsGuest, setAddsGuest] = useState(false);
  const [place] = useState(() => places().find(({ codes }) => Object.values(codes).includes(code)));
  // Whoever was removed from a table still has its code here, and may join again.
  const isLost = place?.tokens.join() === AS_PERSON && !seated;
  const hasPlace = (place && !isLost) || (seated && seat === null);
  if (hasPlace && !addsGuest) {
    return html`
      <${GoBack} code=${code} place=${place} />
      ${!watch && seats_free > 0 && html`<button onClick=${() => setAddsGuest(true)}>Add a player on this device</button>`}
    `;
  }
  if (!watch && !seats_free) {
    return html`<p class="refusal" role="alert">
      ${NO_SEAT[status]} To ${status === "ended" ? "read" : "follow"} the story, ask the host for
      the link for watchers.
    </p>`;
  }
  return html`<${JoinForm}
    ...${{ code, invitation }}
    isGuest=${addsGuest}
    onJoined=${goToTable}
  />`;
}

const DeadInvitation = ({ code, problem }) => html`
  <${Page} title="Join a table" narrow>
    <h1>This invitation does not work</h1>
    <${Refusal} problem=${problem} />
    <${CodeForm} page="join" />
    ${
      problem.status === 404 &&
      html`<p class="hint">
        If the code came from another device of yours,
        <a href=${href("device", code)}>sign in with it</a>.
      </p>`
    }
  <//>
`;

function InvitationPage({ code }) {
  const { data, problem } = useLoad(() => load(code), [code]);
  if (problem && !problem.isPassing) return html`<${DeadInvitation} ...${{ code, problem }} />`;
  if (!data)
    return html`<${Page} title="Join a table" narrow><${Loading} problem=${problem} /><//>`;
  const { invitation, game } = data;
  const { title, content_notes, pace } = invitation;
  return html`
    <${Page} title="Join a table" narrow>
      <div class="game-cover invitation" data-genre=${game.genre}>
        <div class="stack">
          <p class="eyebrow">${title ? `A game of ${game.title}` : "An invitation"}</p>
          <h1 class="modest" dir="auto">${title ?? game.title}</h1>
          <p>${game.summary}</p>
          <${Facts} game=${game} />
        </div>
      </div>
      <div class="panel stack">
        <p class="question">${purposeOf(invitation)}</p>
        <${ContentNotes} notes=${content_notes} />
        ${pace && html`<p class="hint"><strong>Pace:</strong> ${paceInWords(pace)}</p>`}
        <${Answer} ...${{ code, invitation }} />
      </div>
    <//>
  `;
}

export const JoinPage = ({ code }) =>
  code ? html`<${InvitationPage} code=${code} />` : html`<${CodePage} />`;

export function ResumePage({ parts: [game, id, token, join, watch] }) {
  const { problem } = useLoad(async () => {
    const url = `v1/games/${game}/sessions/${id}`;
    const { you } = await get(url, token);
    // One's own link, opened where one sits already, must not look like a second player.
    const mine =
      placeAt(id)?.tokens.includes(AS_PERSON) && (await get(url, AS_PERSON).catch(() => null));
    const held = mine && mine.you.seat === you.seat ? AS_PERSON : token;
    addPlayer({ id, game, token: held }, { ...(join && { join }), ...(watch && { watch }) });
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
