// Asking to be told when it is one's move: while waiting for others, and on one's own page.

import { html, useState } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { useAttempt, useRedraw } from "../lib/tasks.js";
import { Icon } from "../ui/icon.js";
import { Refusal } from "../ui/page.js";
import { isOn, obstacle, turnOff, turnOn } from "./push.js";

const IN_THE_TAB = "Keep a tab open, and its title and icon show when it is your move.";
const OBSTACLES = {
  insecure: `Notices need a server with HTTPS, which this one lacks. ${IN_THE_TAB}`,
  uninstalled:
    "On an iPhone or iPad, first choose Share, then Add to Home Screen, and open Tabletale from there. If your tables are not in it, bring them over with You, then Add a device.",
  unable: `This browser cannot show notices. ${IN_THE_TAB}`,
  blocked: `Notices from this site are blocked in the browser’s settings. ${IN_THE_TAB}`,
};
const IS_ON = "This device will tell you when it is your move, at any of your tables.";

const decline = () => remember("push-declined", true);

function TurnOn({ onAsked, children }) {
  const { attempt, busy, problem } = useAttempt();
  async function ask() {
    if (!obstacle()) await turnOn();
    onAsked();
  }
  return html`
    <div class="row">
      <button aria-busy=${busy} onClick=${() => attempt(ask)}>
        <${Icon} name="bell" />Tell me when it is my move
      </button>
      ${children}
    </div>
    <${Refusal} problem=${problem} />
  `;
}

/** Offered until it is taken up or turned down. */
export function TellMe() {
  const [asked, setAsked] = useState();
  const redraw = useRedraw();
  if (isOn()) return asked && html`<p class="hint" role="status">${IS_ON}</p>`;
  if (recall("push-declined")) return null;
  const dismiss = (label) =>
    html`<button class="link" onClick=${() => redraw(decline())}>${label}</button>`;
  return html`
    <div class="tell-me">
      ${
        asked && obstacle()
          ? html`<p class="notice" role="status">${OBSTACLES[obstacle()]}</p>
              ${dismiss("Got it")}`
          : html`<${TurnOn} onAsked=${() => setAsked({})}>${dismiss("No thanks")}<//>`
      }
    </div>
  `;
}

export function NoticeSettings() {
  const redraw = useRedraw();
  const { attempt, busy, problem } = useAttempt();
  if (obstacle()) return html`<p>${OBSTACLES[obstacle()]}</p>`;
  if (!isOn()) {
    return html`<p>A notice names the game, and nothing that is in it.</p>
      <${TurnOn} onAsked=${redraw} />`;
  }
  return html`
    <p role="status">${IS_ON}</p>
    <${Refusal} problem=${problem} />
    <button aria-busy=${busy} onClick=${() => attempt(() => turnOff().then(decline))}>
      Stop telling me
    </button>
  `;
}
