// The story as it grows. Bookkeeping is dimmed, and long runs of it are folded.

import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { count } from "../lib/words.js";
import { Icon } from "../ui/icon.js";

const PAGE = 250;
const LONGEST_UNFOLDED = 4;
const KEPT_IN_SIGHT = 2;
const NEAR_THE_END_PX = 120;
const LONGEST_HEADING = 160;
const SIGNALS = ["XCardRaised", "LightShown", "FastForwardAsked", "LineAdded", "VeilAdded"];

export const isSignal = (event) => SIGNALS.includes(event.data.type);

export const isTold = (event) => event.data.type !== "Hidden";

const isMinor = (event) => event.beat === "bookkeeping" && !isSignal(event);

/** The versions that a rewind took back. A later rewind may bring some of them back again. */
function undoneIn(events) {
  const undone = new Set();
  let keptUpTo = Infinity;
  for (const { version, data } of events.toReversed()) {
    if (version > keptUpTo) undone.add(version);
    else if (data.type === "Rewound") keptUpTo = data.version;
  }
  return undone;
}

function runsOf(events) {
  const runs = [];
  for (const event of events) {
    if (isMinor(event) && runs.length && isMinor(runs.at(-1)[0])) runs.at(-1).push(event);
    else runs.push([event]);
  }
  return runs;
}

function Line({ event, isUndone, onPick }) {
  const kind = isSignal(event) ? "signal" : event.beat;
  const isLong = event.text.length > LONGEST_HEADING || event.text.includes("\n");
  return html`
    <div
      class=${classes("line", kind, isLong && "long", isUndone && "undone")}
      data-seat=${["story", "keepsake"].includes(kind) ? event.by : null}
    >
      <p class="prose" dir="auto">
        ${isUndone && html`<span class="unseen">Undone: </span>`}${event.text}
      </p>
      ${
        onPick &&
        html`<button
          class="quiet"
          aria-label="Options for event ${event.version}"
          onClick=${() => onPick(event)}
        >
          <${Icon} name="more" />
        </button>`
      }
    </div>
  `;
}

function Run({ events, line }) {
  const folded = events.length > LONGEST_UNFOLDED ? events.slice(0, -KEPT_IN_SIGHT) : [];
  return html`
    ${
      folded.length > 0 &&
      html`<details class="fold">
        <summary aria-live="off">${count(folded.length, "small step")}</summary>
        ${folded.map(line)}
      </details>`
    }
    ${events.slice(folded.length).map(line)}
  `;
}

/** Keeps a scroller at its end, unless the reader has gone back to look at something. */
function useFollowing() {
  const scroller = useRef();
  useLayoutEffect(() => {
    const box = scroller.current;
    let isFollowing = true;
    let lastTop = 0;
    box.addEventListener("scroll", () => {
      const isNearEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END_PX;
      if (isNearEnd || box.scrollTop < lastTop) isFollowing = isNearEnd;
      lastTop = box.scrollTop;
    });
    const observer = new ResizeObserver(() => isFollowing && (box.scrollTop = box.scrollHeight));
    for (const element of [box, box.lastElementChild]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return scroller;
}

export function Story({ events, onPick }) {
  const [hidden, setHidden] = useState(() => Math.max(0, events.length - PAGE));
  const from = Math.min(hidden, Math.max(0, events.length - PAGE));
  const lines = useMemo(() => {
    const undone = undoneIn(events);
    const line = (event) =>
      html`<${Line}
        key=${event.version}
        event=${event}
        isUndone=${undone.has(event.version)}
        onPick=${onPick}
      />`;
    const runs = runsOf(events.slice(from).filter(isTold));
    return runs.map((run) => html`<${Run} key=${run[0].version} events=${run} line=${line} />`);
  }, [events, from, Boolean(onPick)]);
  return html`
    <div
      class="scroll"
      ref=${useFollowing()}
      tabindex="0"
      role="group"
      aria-label="The story so far"
    >
      ${
        from > 0 &&
        html`<button class="earlier" onClick=${() => setHidden(Math.max(0, from - PAGE))}>
          Show earlier
        </button>`
      }
      <div role="log">${lines}</div>
    </div>
  `;
}

/** The last thing that happened, for a screen too small to show the story beside the move. */
export function Latest({ events }) {
  const told = events.slice(-PAGE).filter(isTold);
  const telling = told.findLast((event) => event.beat !== "bookkeeping");
  const shown = new Set([telling, told.at(-1)].filter(Boolean));
  return html`
    <div class="latest" aria-live="polite">
      ${[...shown].map((event) => html`<${Line} key=${event.version} event=${event} />`)}
    </div>
  `;
}
