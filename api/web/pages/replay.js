// The table as it stood at any moment, for a player or for the holder of a public link.

import { allEvents, get } from "../lib/api.js";
import { html, useEffect, useMemo, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { humanise } from "../lib/words.js";
import { Panes } from "../table/panes.js";
import { Seats } from "../table/seats.js";
import { Latest, Story, isTold } from "../table/story.js";
import { Icon } from "../ui/icon.js";
import { Loading, Page, useTitle } from "../ui/page.js";
import { Widgets, partsOf } from "../widgets/board.js";
import { LookingBack } from "./looking-back.js";

const STEP_MS = 1_400;
const SETTLE_MS = 60;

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

function Replay({ url, viewUrl = url, token, open, exit, secretsSwitch }) {
  const log = useLoad(() => allEvents(url, token, { open }), [open]);
  const [wanted, setWanted] = useState(1);
  const at = useSettled(wanted);
  const { data: view, problem } = useLoad(() => get(viewUrl, token, { at, open }), [at, open]);
  const stops = useMemo(() => stopsIn(log.data ?? []), [log.data]);
  const events = useMemo(() => log.data?.slice(0, wanted), [log.data, wanted]);
  useTitle("Replay");
  if (!events || !view)
    return html`<${Page} title="Replay" narrow
      ><${Loading} problem=${log.problem ?? problem}
    /><//>`;
  const { pressing, lying } = partsOf(view.board);
  const now = html`
    <${Seats} view=${view} />
    <${Latest} events=${events} />
    <h2>${view.status === "ended" ? "Ended" : humanise(view.phase)}</h2>
    <div class="pressing"><${Widgets} widgets=${pressing} timing=${{ now: view.now }} /></div>
    ${secretsSwitch}
  `;
  return html`
    <div class="room" data-version=${view.version}>
      <header class="bar">
        <a class="brand" href=${href()}><img src="web/icon.svg" alt="Tabletale" /></a>
        <div class="heading">
          <h1 dir="auto">${view.title ?? humanise(view.game)}</h1>
          <p class="hint">Replay</p>
        </div>
        ${exit}
      </header>
      <main>
        <${Scrubber}
          step=${Math.max(
            0,
            stops.findLastIndex((version) => version <= wanted),
          )}
          last=${stops.length - 1}
          onChange=${(step) => setWanted(stops[step])}
        />
        <${Panes}
          nowLabel="Moment"
          now=${now}
          story=${html`<${Story} events=${events} />`}
          widgets=${lying}
          seat=${view.you.seat}
        />
      </main>
    </div>
  `;
}

export function ReplayPage({ id }) {
  const exit = html`<a class="button" href=${href("table", id)}>Back to the table</a>`;
  const replay = ({ place, ...eyes }) =>
    html`<${Replay} url=${place.url} exit=${exit} ...${eyes} />`;
  return html`<${LookingBack} id=${id}>${replay}<//>`;
}

export function PublishedPage({ link }) {
  const url = `v1/published/${link}`;
  const exit = html`<a class="button" href=${url}>Read the recap</a>`;
  return html`<${Replay} url=${url} viewUrl="${url}/view" exit=${exit} />`;
}
