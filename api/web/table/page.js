// The table: follows the session as whoever holds the device, and frames its lobby or its play.

import { useWitness } from "../checking/witness.js";
import { get } from "../lib/api.js";
import { html, useEffect, useLayoutEffect, useRef } from "../lib/html.js";
import {
  draftsOf,
  dropPlayer,
  handTo,
  holderAt,
  isShared,
  placeAt,
  updatePlace,
} from "../lib/places.js";
import { href } from "../lib/route.js";
import { useLoad, useRedraw } from "../lib/tasks.js";
import { humanise } from "../lib/words.js";
import { useDesk } from "../moves/desk.js";
import { Icon } from "../ui/icon.js";
import { Loading, NoPlace, Page } from "../ui/page.js";
import { useCall, useTitle } from "../ui/tab.js";
import { Bar } from "./bar.js";
import { TableContext, useSeat, useTable } from "./context.js";
import { Lobby } from "./lobby.js";
import { MenuSheet } from "./menu.js";
import { Play } from "./play.js";
import { PublicBanner } from "./publishing.js";
import { SafetyBanner, SafetyButtons } from "./safety.js";
import { Cover, useAutomaticCover, usePlayers } from "./sharing.js";
import { Stage } from "./sheet.js";
import { callsMe } from "./turn.js";

export function TablePage({ id }) {
  const redraw = useRedraw();
  const place = placeAt(id);
  const { data: game } = useLoad(async () => place && get(`v1/games/${place.game}`), [id]);
  // Under the cover the last holder's token goes on listening, and serves the safety tools.
  const lastHolder = useRef();
  if (!place) return html`<${NoPlace} />`;
  const token =
    holderAt(place) ?? place.tokens.find((each) => each === lastHolder.current) ?? place.tokens[0];
  lastHolder.current = token;
  return html`<${Table} key=${token} ...${{ place, game, token }} onPlaceChange=${redraw} />`;
}

function Table({ place, game, token, onPlaceChange }) {
  const seat = useSeat(place, token);
  const { view, events, connection } = seat;
  const passTo = (next) => {
    seat.close();
    handTo(place.id, next);
    onPlaceChange();
  };
  const cover = () => isShared(place) && passTo(undefined);
  // One seat's loss is not the device's: the others play on.
  const drop = (ended) => {
    if (placeAt(place.id)?.tokens.length > 1) dropPlayer(place.id, ended);
    onPlaceChange();
  };
  useLayoutEffect(() => {
    if (connection === "refused") drop(token);
  }, [connection]);
  useWitness(seat);
  useAutomaticCover(place, view, cover);
  const drafts = draftsOf(place.id, token);
  const desk = useDesk({ url: place.url, token, prefix: drafts, view, events, onMoved: cover });
  const players = usePlayers(place, view, drop);
  const table = {
    ...seat,
    game,
    drafts,
    desk,
    players,
    passTo,
    onPlaceChange,
    isCovered: !holderAt(place),
  };
  const isGone = connection === "refused" && place.tokens.length === 1;
  return html`
    <${TableContext.Provider} value=${table}>
      <${isGone ? SeatGone : view ? Room : Arriving} />
    <//>
  `;
}

const Arriving = () => html`
  <${Page} narrow>
    <${Loading} />
    ${
      useTable().connection === "lost" &&
      html`<p class="notice">The server cannot be reached. Still trying.</p>`
    }
  <//>
`;

function SeatGone() {
  const { place, token } = useTable();
  const moveOn = () => {
    dropPlayer(place.id, token);
    location.assign(href());
  };
  return html`
    <${Page} title="Seat ended" narrow>
      <h1>This place is no longer yours</h1>
      <p class="lead">
        It was given up, removed or reissued, or this device was signed out. The host can send you a
        new link.
      </p>
      <button class="primary" onClick=${moveOn}>Carry on</button>
    <//>
  `;
}

const Tool = ({ icon, onClick, children }) =>
  html`<button class="tool" onClick=${onClick}>
    <${Icon} name=${icon} /><span>${children}</span>
  </button>`;

function Room() {
  const table = useTable();
  const { place, game, view, connection, isCovered, sheet, show, passTo } = table;
  const title = view.title ?? game?.title ?? humanise(view.game);
  useTitle(title);
  useCall(callsMe(table));
  useEffect(() => updatePlace(place.id, { title, status: view.status }), [title, view.status]);
  const stage = view.status === "ended" ? "Ended" : humanise(view.phase);
  const subtitle = view.title && game ? `${game.title} · ${stage}` : stage;
  // Only the safety tools, which are marked `isPublic`, may lie over the cover.
  const Scene = isCovered ? Cover : view.status === "lobby" ? Lobby : Play;
  return html`
    <div class="room" data-version=${view.version}>
      <${Bar} title=${title} subtitle=${subtitle}>
        <div class="tools">
          <${SafetyButtons} />
          ${!isCovered && isShared(place) && html`<${Tool} icon="cover" onClick=${() => passTo(undefined)}>Cover<//>`}
          ${!isCovered && html`<${Tool} icon="menu" onClick=${() => show(html`<${MenuSheet} />`)}>Menu<//>`}
        </div>
      <//>
      <section class="banners" aria-label="Notices">
        ${
          connection === "lost" &&
          html`<p class="banner" role="status">Reconnecting… Your drafts are safe.</p>`
        }
        <${PublicBanner} />
        <${SafetyBanner} />
      </section>
      <${Stage} sheet=${isCovered && !sheet?.props.isPublic ? undefined : sheet}><${Scene} /><//>
    </div>
  `;
}
