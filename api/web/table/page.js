// The table: follows the session as whoever holds the device, and frames its lobby or its play.

import { get } from "../lib/api.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { useLive } from "../lib/live.js";
import { draftsOf, dropPlayer, handTo, holderAt, placeAt, updatePlace } from "../lib/places.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { humanise } from "../lib/words.js";
import { Icon } from "../ui/icon.js";
import { Loading, NoPlace, Page, useTitle } from "../ui/page.js";
import { TableContext, useTable } from "./context.js";
import { Lobby } from "./lobby.js";
import { MenuDialog } from "./menu.js";
import { isMyMove } from "./moves.js";
import { Play } from "./play.js";
import { PausedBanner, SafetyButtons, SignalToast } from "./safety.js";
import { Cover } from "./sharing.js";

export function TablePage({ id }) {
  const [, redraw] = useState();
  const place = placeAt(id);
  const { data: game } = useLoad(async () => place && get(`v1/games/${place.game}`), [id]);
  // Under the cover the last holder's token goes on listening, and serves the safety tools.
  const lastHolder = useRef();
  if (!place) return html`<${NoPlace} />`;
  const holder = holderAt(place);
  const token =
    holder ?? place.tokens.find((each) => each === lastHolder.current) ?? place.tokens[0];
  lastHolder.current = token;
  const passTo = (next) => {
    handTo(id, next);
    redraw({});
  };
  return html`<${Table} key=${token} ...${{ place, game, token, passTo }} isCovered=${!holder} />`;
}

function Table({ place, game, token, isCovered, passTo }) {
  const live = useLive(place.url, token);
  const [dialog, setDialog] = useState();
  const table = {
    ...live,
    ...{ place, game, token, isCovered },
    drafts: draftsOf(place.id, token),
    show: (content, { outlivesSeat = false } = {}) => setDialog({ content, outlivesSeat }),
    close: () => setDialog(undefined),
    passTo(next) {
      setDialog(undefined);
      passTo(next);
    },
  };
  const isRefused = live.connection === "refused";
  return html`
    <${TableContext.Provider} value=${table}>
      ${isRefused ? html`<${SeatGone} />` : live.view ? html`<${Room} />` : html`<${Arriving} />`}
      ${(!isRefused || dialog?.outlivesSeat) && dialog?.content}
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
  const { place, token, passTo } = useTable();
  const moveOn = () => {
    dropPlayer(place.id, token);
    if (placeAt(place.id)) passTo(undefined);
    else location.assign(href());
  };
  return html`
    <${Page} title="Seat ended" narrow>
      <h1>This place is no longer yours</h1>
      <p class="lead">It was given up, removed or reissued. The host can send you a new link.</p>
      <button class="primary" onClick=${moveOn}>Carry on</button>
    <//>
  `;
}

/** On a shared device the cover comes down as soon as the holder's turn is over. */
function useCoverBetweenTurns() {
  const { place, view, passTo } = useTable();
  const wasMyMove = useRef(false);
  useLayoutEffect(() => {
    if (view.status !== "playing" && view.status !== "lobby") return;
    if (wasMyMove.current && !isMyMove(view) && place.tokens.length > 1) passTo(undefined);
    wasMyMove.current = isMyMove(view);
  }, [view]);
}

function Room() {
  const { place, game, view, connection, isCovered, show, passTo } = useTable();
  const title = view.title ?? game?.title ?? humanise(view.game);
  useTitle(
    view.status === "playing" && !isCovered && isMyMove(view) ? `Your move · ${title}` : title,
  );
  useEffect(() => updatePlace(place.id, { title, status: view.status }), [title, view.status]);
  useCoverBetweenTurns();
  const stage = view.status === "ended" ? "Ended" : humanise(view.phase);
  return html`
    <div class="room" data-version=${view.version}>
      <header class="bar">
        <a class="brand" href=${href()}><img src="web/icon.svg" alt="Tabletale" /></a>
        <div class="heading">
          <h1 dir="auto">${title}</h1>
          <p class="hint">${view.title && game && `${game.title} · `}${stage}</p>
        </div>
        <${SafetyButtons} />
        ${
          !isCovered &&
          place.tokens.length > 1 &&
          html`<button class="tool" onClick=${() => passTo(undefined)}>
            <${Icon} name="cover" /><span>Cover</span>
          </button>`
        }
        ${
          !isCovered &&
          html`<button class="tool" onClick=${() => show(html`<${MenuDialog} />`)}>
            <${Icon} name="menu" /><span>Menu</span>
          </button>`
        }
      </header>
      <main>
        ${
          connection === "lost" &&
          html`<p class="banner" role="status">Reconnecting… Your drafts are safe.</p>`
        }
        <${PausedBanner} />
        <${SignalToast} />
        ${
          isCovered
            ? html`<${Cover} />`
            : view.status === "lobby"
              ? html`<${Lobby} />`
              : html`<${Play} />`
        }
      </main>
    </div>
  `;
}
