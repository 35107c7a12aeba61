// The top of the front page for anyone who has a table: the live list of them.

import { revealShares } from "../checking/shares.js";
import { classes, html, useEffect, useState } from "../lib/html.js";
import { forgetPlace, places } from "../lib/places.js";
import { href } from "../lib/route.js";
import { useAttempt, useRedraw, useTicking } from "../lib/tasks.js";
import { fromNow, humanise } from "../lib/words.js";
import { TellMe } from "../notices/offer.js";
import { noteSeat } from "../people/seats.js";
import { useMyTables } from "../people/tables.js";
import { Icon } from "../ui/icon.js";
import { Loading, Refusal } from "../ui/page.js";
import { useCall } from "../ui/tab.js";

const STATUSES = { lobby: "Gathering", playing: "Under way", paused: "Paused", ended: "Ended" };
const ENDED_SHOWN_AT_FIRST = 3;
const MINUTE_MS = 60_000;

const ago = (time) => (Date.now() - Date.parse(time) < MINUTE_MS ? "just now" : fromNow(time));

function standingOf({ your_move, isGone, status, seat }) {
  if (isGone) return "No longer yours";
  if (your_move) return "Your move";
  return seat === null && status !== "ended" ? "Watching" : STATUSES[status];
}

function timesOf({ updated_at, your_move, deadline, isLocal }) {
  const isLate = Date.parse(deadline) < Date.now();
  return [
    your_move && deadline && `${isLate ? "Was due" : "Due"} ${fromNow(deadline)}`,
    updated_at && `Last moved ${ago(updated_at)}`,
    isLocal && "On this device only",
  ].filter(Boolean);
}

/** Each is isolated, so that a name in a right-to-left script does not reorder the others. */
const Names = ({ names }) =>
  new Intl.ListFormat("en-GB")
    .formatToParts(names)
    .map(({ type, value }) => (type === "element" ? html`<bdi>${value}</bdi>` : value));

function Company({ table: { names, seat } }) {
  const others = names.filter((_, at) => at !== seat);
  return others.length > 0 && html`With <${Names} names=${others} />`;
}

function Row({ table, game, onForget }) {
  const { id, your_move, isLocal, status } = table;
  const gameTitle = game?.title ?? humanise(table.game.replaceAll("-", " "));
  const title = table.title ?? gameTitle;
  // The start waits only a few seconds for this device's share, so it is sent from here too.
  useEffect(() => {
    if (status === "playing") revealShares(id);
  }, [status]);
  return html`
    <li class=${classes(your_move && "calling")} data-genre=${game?.genre ?? ""}>
      <a href=${href("table", id)} onClick=${() => isLocal || noteSeat(table)}>
        <strong dir="auto">${title}</strong>
        <span class="state">${standingOf(table)}</span>
        <span class="company"
          >${table.title && `${gameTitle}${table.names.length > 1 ? " · " : ""}`}<${Company}
            table=${table}
        /></span>
        <span class="hint">${timesOf(table).join(" · ")}</span>
      </a>
      ${isLocal && html`<button class="quiet" aria-label="Forget ${title}" onClick=${onForget}><${Icon} name="close" /></button>`}
    </li>
  `;
}

/** Its children are the welcome, which is shown in its place to someone with no table. */
export function MyTables({ games = [], children }) {
  const list = useMyTables();
  const redraw = useRedraw();
  const [showsAll, setShowsAll] = useState(false);
  const { attempt, busy, problem } = useAttempt();
  const { tables } = list;
  useTicking(MINUTE_MS);
  useCall(tables.some((table) => table.your_move));
  if (!(list.isLoaded ? tables : places()).length) return children;

  const forget = ({ id, isGone }) => {
    const question = "Forget this table here? You will need a new link to get back to it.";
    if (isGone || confirm(question)) forgetPlace(id);
    redraw();
  };
  const inPlay = tables.filter(({ status }) => status !== "ended");
  const shown = showsAll ? tables : tables.slice(0, inPlay.length + ENDED_SHOWN_AT_FIRST);
  const showMore = () =>
    shown.length < tables.length
      ? setShowsAll(true)
      : attempt(() => list.loadOlder().then(() => setShowsAll(true)));
  return html`
    <div class="row spread">
      <h1 class="modest">Your tables</h1>
      <a class="button" href=${href("join")}>I have a code</a>
    </div>
    ${list.isLost && html`<p class="notice" role="status">The server cannot be reached. Still trying.</p>`}
    ${!list.isLoaded && html`<${Loading} />`}
    <ul class="my-tables">
      ${shown.map(
        (table) =>
          html`<${Row}
            key=${table.id}
            table=${table}
            game=${games.find(({ slug }) => slug === table.game)}
            onForget=${() => forget(table)}
          />`,
      )}
    </ul>
    ${(shown.length < tables.length || list.next !== null) && html`<button aria-busy=${busy} onClick=${showMore}>Show older tables</button>`}
    <${Refusal} problem=${problem} />
    ${inPlay.some((table) => !table.isLocal) && html`<${TellMe} />`}
  `;
}
