// The table as it stood at any moment, for a player or for the holder of a public link.

import { allEvents, get } from "../lib/api.js";
import { isTold } from "../lib/events.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useListener, useLoad } from "../lib/tasks.js";
import { humanise } from "../lib/words.js";
import { Story } from "../story/story.js";
import { Bar } from "../table/bar.js";
import { Cloth, Layout } from "../table/layout.js";
import { Sheet, Stage } from "../table/sheet.js";
import { Prompts } from "../table/turn.js";
import { Icon } from "../ui/icon.js";
import { Loading, Page } from "../ui/page.js";
import { useTitle } from "../ui/tab.js";
import { Widgets } from "../widgets/board.js";
import { LookingBack } from "./looking-back.js";

const STEP_MS = 1_400;
const SETTLE_MS = 60;
const POLL_MS = 5_000;

/** The moments worth stopping at: the last event of each command that shows the viewer anything. */
const stopsIn = (events) => [
  ...new Map(events.filter(isTold).map((event) => [event.cause, event.version])).values(),
];

function Scrubber({ step, last, onChange }) {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (step === last) setPlaying(false);
    const next = isPlaying && step < last && setTimeout(() => onChange(step + 1), STEP_MS);
    return () => clearTimeout(next);
  }, [isPlaying, step]);
  const toggle = () => {
    if (step === last) onChange(0);
    setPlaying(!isPlaying);
  };
  const button = (label, icon, onClick) =>
    html`<button class="quiet" aria-label=${label} onClick=${onClick}>
      <${Icon} name=${icon} />
    </button>`;
  return html`
    <div class="scrubber">
      ${button(
        isPlaying ? "Pause the replay" : "Play the replay",
        isPlaying ? "pause" : "play",
        toggle,
      )}
      ${button("Step back", "back", () => onChange(Math.max(0, step - 1)))}
      <input
        type="range"
        aria-label="Moment"
        min="0"
        max=${last}
        value=${step}
        onInput=${(e) => onChange(e.target.valueAsNumber)}
      />
      ${button("Step on", "next", () => onChange(Math.min(last, step + 1)))}
      <span class="hint">${step + 1} / ${last + 1}</span>
    </div>
  `;
}

/** The value once it has stood still for a moment, so that a drag asks for few views. */
function useSettled(value) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const settling = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(settling);
  }, [value]);
  return settled;
}

/** The story up to one moment, and what was being asked then. */
function Moment({ view, events }) {
  const scroller = useRef();
  useLayoutEffect(
    () => scroller.current.scrollTo(0, scroller.current.scrollHeight),
    [view, events],
  );
  return html`
    <div class="scroll" ref=${scroller} tabindex="0" role="group" aria-label="The story so far">
      <div class="column">
        <${Story} events=${events} />
        <section class="now" aria-label="This moment">
          <h2>${view.status === "ended" ? "Ended" : humanise(view.phase)}</h2>
          <${Prompts} board=${view.board} />
          <${Widgets} widgets=${view.board.filter(({ type }) => type === "ballot")} />
        </section>
      </div>
    </div>
  `;
}

function Replay({ url, viewUrl = url, token, open, wording, exit, secretsSwitch }) {
  const log = useLoad(() => allEvents(url, token, { open }), [open, wording]);
  const [wanted, setWanted] = useState(1);
  const [showsTable, setShowsTable] = useState(false);
  const at = useSettled(wanted);
  const { data: view, problem } = useLoad(
    () => get(viewUrl, token, { at, open }),
    [at, open, wording],
  );
  const stops = useMemo(() => stopsIn(log.data ?? []), [log.data]);
  const events = useMemo(() => log.data?.slice(0, wanted), [log.data, wanted]);
  const { data: game } = useLoad(async () => view && get(`v1/games/${view.game}`), [view?.game]);
  useTitle("Replay");
  if (!events || !view)
    return html`<${Page} title="Replay" narrow
      ><${Loading} problem=${log.problem ?? problem}
    /><//>`;
  const step = stops.findLastIndex((version) => version <= wanted);
  const table =
    showsTable &&
    html`<${Sheet} title="On the table" kind="cloth" onClose=${() => setShowsTable(false)}>
      <${Cloth} view=${view} />
    <//>`;
  return html`
    <div class="room" data-version=${view.version}>
      <${Bar} title=${view.title ?? game?.title ?? humanise(view.game)} subtitle="Replay"
        >${exit}<//
      >
      <section class="controls" aria-label="Replay controls">
        <${Scrubber}
          step=${Math.max(0, step)}
          last=${stops.length - 1}
          onChange=${(to) => setWanted(stops[to])}
        />
        ${secretsSwitch}
      </section>
      <${Stage} sheet=${table}>
        <${Layout}
          view=${view}
          timing=${{ now: view.now }}
          onOpenTable=${() => setShowsTable(true)}
        >
          <${Moment} view=${view} events=${events} />
        <//>
      <//>
    </div>
  `;
}

export function ReplayPage({ id }) {
  const exit = html`<a class="button" href=${href("table", id)}>Back to the table</a>`;
  const replay = ({ place, ...eyes }) =>
    html`<${Replay} url=${place.url} exit=${exit} ...${eyes} />`;
  return html`<${LookingBack} id=${id}>${replay}<//>`;
}

/** The version that a public link has reached, or 0 if it shows nothing. A link has no stream. */
function usePolledVersion(url) {
  const [version, setVersion] = useState();
  const look = () =>
    get(`${url}/view`).then(
      (view) => setVersion(view.version),
      (problem) => setVersion((known) => (problem.isPassing && known) || 0),
    );
  const lookIfInSight = () => document.hidden || look();
  useListener(document, "visibilitychange", lookIfInSight);
  useEffect(() => {
    look();
    const polling = setInterval(lookIfInSight, POLL_MS);
    return () => clearInterval(polling);
  }, [url]);
  return version;
}

export function PublishedPage({ link }) {
  const url = `v1/published/${link}`;
  // A stranger is not told which events are strikes, so any news may have changed words.
  const wording = usePolledVersion(url);
  if (wording === undefined) return html`<${Page} title="Replay" narrow><${Loading} /><//>`;
  const exit = html`<a class="button" href=${url}>Read the recap</a>`;
  return html`<${Replay} url=${url} viewUrl="${url}/view" wording=${wording} exit=${exit} />`;
}
