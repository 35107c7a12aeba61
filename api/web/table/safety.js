// The safety tools, and how the table hears of their use.

import { STRUCK, isSignal } from "../lib/events.js";
import { html, useEffect, useState } from "../lib/html.js";
import { Action, Send } from "../moves/action.js";
import { actionOf, actionsIn, narrowed } from "../moves/homes.js";
import { Icon } from "../ui/icon.js";
import { useTable } from "./context.js";
import { Sheet } from "./sheet.js";

const LIGHTS = { green: "Keep going", yellow: "Go gently", red: "Stop" };
const SIGNAL_STAYS_MS = 12_000;

export function SafetyButtons() {
  const { view, show } = useTable();
  if (!view.safety || view.status === "ended") return null;
  return html`
    <${Send} class="x-card" command=${{ type: "x_card" }}><${Icon} name="close" />X-card<//>
    <${Send} class="tool" command=${{ type: "pause" }}
      ><${Icon} name="pause" /><span>Pause</span><//
    >
    <button class="tool" onClick=${() => show(html`<${SafetySheet} isPublic />`)}>
      <${Icon} name="shield" /><span>Safety</span>
    </button>
  `;
}

export function Limits() {
  const { view } = useTable();
  const { lines, veils, rating } = view.safety;
  const standing = [
    ["Lines: never in the story", lines],
    ["Veils: only off screen", veils],
    ["Rating", rating ? [rating] : []],
  ]
    .map(([title, topics]) => [title, topics.filter((topic) => topic !== STRUCK)])
    .filter(([, topics]) => topics.length);
  return html`
    ${standing.map(
      ([title, topics]) => html`
        <div>
          <p class="eyebrow">${title}</p>
          <ul class="tags">
            ${topics.map((topic) => html`<li dir="auto">${topic}</li>`)}
          </ul>
        </div>
      `,
    )}
    <div class="moves">
      ${actionsIn(view, "limits").map(
        (action) => html`<${Action} key=${action.type} action=${action} />`,
      )}
    </div>
  `;
}

function SafetySheet() {
  const { view, close } = useTable();
  return html`
    <${Sheet} title="Safety" onClose=${close}>
      <p class="hint">
        Nobody learns who sent a signal, a line or a veil, and no reason is needed.
      </p>
      <div class="lights">
        ${Object.entries(LIGHTS).map(
          ([colour, meaning]) => html`
            <${Send}
              data-light=${colour}
              aria-current=${view.safety.light === colour}
              command=${{ type: "traffic_light", colour }}
              onSent=${close}
            >
              ${meaning}<span class="hint">${colour}</span>
            <//>
          `,
        )}
      </div>
      <${Send} command=${{ type: "fast_forward" }} onSent=${close}>Fast-forward past this<//>
      <${Limits} />
    <//>
  `;
}

function TopicSheet() {
  const { view, close } = useTable();
  const action = actionOf(view, "x_card");
  // A passage is named from the story itself.
  return html`
    <${Sheet} title="Name what to take out" onClose=${close}>
      ${action && html`<${Action} action=${narrowed(action, { version: null })} startsOpen onSent=${close} />`}
    <//>
  `;
}

/** The signal that came while this page was open, for a while after it came. */
function useFreshSignal() {
  const { events } = useTable();
  const signal = events.findLast(isSignal);
  const [faded, setFaded] = useState(signal?.version);
  useEffect(() => {
    const fading = setTimeout(() => setFaded(signal?.version), SIGNAL_STAYS_MS);
    return () => clearTimeout(fading);
  }, [signal?.version]);
  return signal?.version === faded ? undefined : signal;
}

/** A pause and the signal behind it, or a fresh signal. It lies above every page and sheet. */
export function SafetyBanner() {
  const { view, events, show } = useTable();
  const fresh = useFreshSignal();
  const resumed = events.findLast(({ data }) => data.type === "Resumed")?.version ?? 0;
  if (view.status !== "paused") {
    return (
      fresh?.version > resumed &&
      html`<p class="toast" role="alert" data-light=${fresh.data.colour}>${fresh.text}</p>`
    );
  }
  const paused = events.slice(resumed).find(({ data }) => data.type === "Paused");
  const signal = events.slice(paused.cause - 1).findLast(isSignal);
  return html`
    <div class="banner paused">
      <p role="alert" class="prose">
        <strong>Play is paused. </strong>
        ${signal?.text ?? "Take the time you need."} Nobody has to say why.
      </p>
      ${
        view.safety &&
        html`<button onClick=${() => show(html`<${TopicSheet} isPublic />`)}>Name a topic</button>`
      }
      <${Send} class="primary" command=${{ type: "resume" }}>Resume<//>
    </div>
  `;
}
