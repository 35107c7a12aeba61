// The safety tools, and how the table hears of their use.

import { html, useEffect, useRef, useState } from "../lib/html.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Action, Send } from "./action.js";
import { actionOf, useTable } from "./context.js";
import { actionsIn } from "./offers.js";
import { isSignal } from "./story.js";

const LIGHTS = { green: "Keep going", yellow: "Go gently", red: "Stop" };
const TOAST_MS = 8_000;

export function SafetyButtons() {
  const { view, show } = useTable();
  if (!view.safety || view.status === "ended") return null;
  return html`
    <${Send} class="x-card" command=${{ type: "x_card" }}><${Icon} name="close" />X-card<//>
    <${Send} class="tool" command=${{ type: "pause" }}
      ><${Icon} name="pause" /><span>Pause</span><//
    >
    <button class="tool" onClick=${() => show(html`<${SafetyDialog} />`)}>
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
  ].filter(([, topics]) => topics.length);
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

function SafetyDialog() {
  const { view, close } = useTable();
  return html`
    <${Dialog} title="Safety" onClose=${close}>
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

function TopicDialog() {
  const { view, close } = useTable();
  const action = actionOf(view, "x_card");
  if (!action) return null;
  // An event is named from the story itself, where nobody needs its number.
  const { version: _, ...properties } = action.schema.properties;
  return html`
    <${Dialog} title="Name what to take out" onClose=${close}>
      <${Action}
        action=${{ ...action, schema: { ...action.schema, properties } }}
        startsOpen
        onSent=${close}
      />
    <//>
  `;
}

export function PausedBanner() {
  const { view, show } = useTable();
  if (view.status !== "paused") return null;
  return html`
    <div class="banner paused">
      <p role="alert">
        <strong>Play is paused.</strong> Take the time you need. Nobody has to say why.
      </p>
      ${
        view.safety &&
        html`<button onClick=${() => show(html`<${TopicDialog} />`)}>Name a topic</button>`
      }
      <${Send} class="primary" command=${{ type: "resume" }}>Resume<//>
    </div>
  `;
}

/** Shows each new signal for a while, whichever part of the table is in sight. */
export function SignalToast() {
  const { events } = useTable();
  const signal = events.findLast(isSignal);
  const before = useRef(events.length);
  const [faded, setFaded] = useState();
  useEffect(() => {
    const fading = setTimeout(() => setFaded(signal?.version), TOAST_MS);
    return () => clearTimeout(fading);
  }, [signal?.version]);
  if (!signal || signal.version <= before.current || signal.version === faded) return null;
  return html`<p class="toast" role="alert" data-light=${signal.data.colour}>${signal.text}</p>`;
}
