// Several players on one device: adding one, and the cover that hides secrets between turns.

import { get } from "../lib/api.js";
import { isWorthReading, undoneIn } from "../lib/events.js";
import { html, useRef } from "../lib/html.js";
import { isTokenEnded } from "../lib/live.js";
import { handTo, isShared } from "../lib/places.js";
import { useListener, useLoad } from "../lib/tasks.js";
import { useHasSettled } from "../moves/move.js";
import { JoinForm } from "../people/joining.js";
import { Line } from "../story/story.js";
import { Icon } from "../ui/icon.js";
import { Widgets } from "../widgets/board.js";
import { nameOf, timingOf, useTable } from "./context.js";
import { Avatar } from "./seats.js";
import { Sheet } from "./sheet.js";

const MOST_EVENTS_LOOKED_AT = 40;
const MOST_LINES_ON_THE_COVER = 8;

export function AddPlayerSheet() {
  const { place, view, close, passTo } = useTable();
  const code = view.status === "lobby" ? place.codes.join : undefined;
  return html`
    <${Sheet} title="Add a player on this device" onClose=${close}>
      <p class="hint">
        Pass the device around. After each move a cover hides what each of you knows.
      </p>
      <${JoinForm} code=${code} isGuest onJoined=${() => passTo(undefined)} />
    <//>
  `;
}

/**
 * Brings the cover down when the game starts or is paused, and when the page is put away. The
 * start is caught while rendering, so that no frame shows what was dealt.
 */
export function useAutomaticCover(place, view, cover) {
  const last = useRef(view?.status);
  const status = view?.status;
  const starts = last.current === "lobby" && status !== "lobby";
  const pauses = last.current === "playing" && status === "paused";
  last.current = status;
  if (isShared(place) && (starts || pauses)) handTo(place.id, undefined);
  useListener(document, "visibilitychange", () => document.hidden && cover());
}

/** Asks each of the device's tokens which seat it holds, since the lobby renumbers them. */
export function usePlayers(place, view, drop) {
  const seatOf = (token) =>
    get(place.url, token).then(
      ({ you }) => ({ token, seat: you.seat }),
      (problem) => (isTokenEnded(problem) && drop(token), []),
    );
  const lastChange =
    view?.status === "lobby" ? view.version : view?.seats.map((it) => it.vacant).join();
  const { data = [] } = useLoad(
    async () =>
      view && isShared(place) ? (await Promise.all(place.tokens.map(seatOf))).flat() : [],
    [place.tokens.join(), lastChange],
  );
  return data;
}

/** The latest events that every player on this device is told in the very same words. */
function useCommonNews() {
  const { place, view, events, players } = useTable();
  const after = Math.max(0, view.version - MOST_EVENTS_LOOKED_AT);
  const read = ({ token }) => get(`${place.url}/events`, token, { after });
  const { data: pages = [] } = useLoad(
    () => Promise.all(players.map(read)),
    [view.version, players],
  );
  if (pages.length < 2 || view.status === "lobby") return [];
  const isCommon = ({ version, text }) =>
    pages.every(({ items }) => items.find((each) => each.version === version)?.text === text);
  const undone = undoneIn(events);
  return events
    .slice(after)
    .filter((event) => isWorthReading(event) && !undone.has(event.version) && isCommon(event))
    .slice(-MOST_LINES_ON_THE_COVER);
}

export function Cover() {
  const table = useTable();
  const { view, players, passTo } = table;
  const news = useCommonNews();
  const hasSettled = useHasSettled();
  return html`
    <main class="cover">
      <div class="news" tabindex="0" role="group" aria-label="What just happened">
        ${
          news.length
            ? html`<div class="panel">
                ${news.map((event) => html`<${Line} key=${event.version} event=${event} />`)}
              </div>`
            : html`<${Icon} name="cover" />`
        }
      </div>
      <${Widgets}
        widgets=${view.board.filter(({ type }) => type === "timer")}
        timing=${timingOf(table)}
      />
      <h2>Who has the device?</h2>
      <p>Hands and secrets are covered. Pass it on, then tap your own name.</p>
      <div class="holders">
        ${players.map(({ token, seat }) => {
          const player = view.seats[seat];
          const isAwaited = view.waiting_on.includes(seat);
          return html`
            <button
              key=${token}
              class=${isAwaited && "primary"}
              aria-disabled=${!hasSettled}
              onClick=${() => hasSettled && passTo(token)}
            >
              ${player && html`<${Avatar} seat=${seat} name=${nameOf(player)} />`}
              ${`I am ${player?.name ?? "watching"}`}${isAwaited && " · my move"}
            </button>
          `;
        })}
      </div>
    </main>
  `;
}
