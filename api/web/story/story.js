// The story as it grows, with the dice where they fell. What a rewind took back is folded away.

import { isSignal, isWorthReading, undoneIn } from "../lib/events.js";
import { classes, html, useMemo, useState } from "../lib/html.js";
import { count, shorten } from "../lib/words.js";
import { Icon } from "../ui/icon.js";
import { Drawing } from "../widgets/canvas.js";
import { Card } from "../widgets/cards.js";
import { Dice } from "../widgets/dice.js";

const PAGE = 250;
const LONGEST_HEADING = 160;
const LONGEST_QUOTE = 40;

const isStroke = (event) => event.data.type === "StrokesDrawn";

function Pieces({ type, sides, faces, card }) {
  if (type === "DiceRolled" && sides > 2) return html`<${Dice} sides=${sides} faces=${faces} />`;
  const isShown = ["CardDrawn", "CardPlayed"].includes(type) && /^\w{2,3}$/.test(card ?? "");
  return isShown && html`<span aria-hidden="true"><${Card} card=${card} label=${card} /></span>`;
}

export function Line({ event, isUndone, isFlagged, drawing, onPick }) {
  const kind = isSignal(event) ? "signal" : event.beat;
  const isLong = event.text.length > LONGEST_HEADING || event.text.includes("\n");
  return html`
    <div
      class=${classes("line", kind, isLong && "long", isUndone && "undone", isFlagged && "flagged")}
      data-version=${event.version}
      data-seat=${["story", "keepsake"].includes(kind) ? event.by : null}
    >
      <div>
        ${isFlagged && html`<strong class="eyebrow">X-carded</strong>`}
        <p class="prose" dir="auto">${event.text}</p>
        <${Pieces} ...${event.data} />
        ${drawing && html`<${Drawing} strokes=${drawing} />`}
      </div>
      ${
        onPick &&
        html`<button
          class="quiet"
          aria-label="Options for “${shorten(event.text, LONGEST_QUOTE)}”"
          onClick=${() => onPick(event)}
        >
          <${Icon} name="more" />
        </button>`
      }
    </div>
  `;
}

/** Each event by itself, but for undone ones that follow one another. */
function runsOf(events, undone) {
  const runs = [];
  for (const event of events) {
    const goesOn = undone.has(event.version) && undone.has(runs.at(-1)?.[0].version);
    if (goesOn) runs.at(-1).push(event);
    else runs.push([event]);
  }
  return runs;
}

/** Each canvas's strokes, by the version of its latest one, where the drawing is shown. */
function drawingsIn(events) {
  const canvases = Map.groupBy(events.filter(isStroke), ({ data }) => data.canvas);
  return new Map(
    [...canvases.values()].map((all) => [
      all.at(-1).version,
      all.flatMap(({ data }) => data.strokes),
    ]),
  );
}

function linesOf({ events, skipped, newFrom, onPick }) {
  const undone = undoneIn(events);
  const xCards = events.filter(({ data }) => data.type === "XCardRaised");
  const flagged = new Set(xCards.map(({ data }) => data.version));
  const drawings = drawingsIn(events.filter(({ version }) => !undone.has(version)));
  const isShown = (event) =>
    isStroke(event) ? drawings.has(event.version) : isWorthReading(event);
  const line = (event) =>
    html`<${Line}
      key=${event.version}
      event=${event}
      isUndone=${undone.has(event.version)}
      isFlagged=${flagged.has(event.version)}
      drawing=${drawings.get(event.version)}
      onPick=${onPick}
    />`;
  const runs = runsOf(events.slice(skipped).filter(isShown), undone);
  const firstNew = newFrom && runs.find(([{ version }]) => version >= newFrom);
  return runs
    .flatMap((run) => [
      run === firstNew && html`<p key="new" class="divider eyebrow">Since you last looked</p>`,
      undone.has(run[0].version)
        ? html`<details key="undone ${run[0].version}" class="fold">
            <summary>${count(run.length, "step")} taken back</summary>
            ${run.map(line)}
          </details>`
        : line(run[0]),
    ])
    .filter(Boolean);
}

/** A long story starts at its last page, or at the version `from` if that is earlier. */
export function Story({ events, from = Infinity, newFrom, onPick }) {
  const lastPage = Math.max(0, events.length - PAGE);
  const [hidden, setHidden] = useState(Math.min(lastPage, from - 1));
  const skipped = Math.min(hidden, lastPage);
  const lines = useMemo(
    () => linesOf({ events, skipped, newFrom, onPick }),
    [events, skipped, newFrom, Boolean(onPick)],
  );
  return html`
    ${
      skipped > 0 &&
      html`<button class="earlier" onClick=${() => setHidden(Math.max(0, skipped - PAGE))}>
        Show earlier
      </button>`
    }
    <div role="log">${lines}</div>
  `;
}
