// A countdown from the server's clock, so that a device set to the wrong time still agrees.

import { classes, html } from "../lib/html.js";
import { useTicking } from "../lib/tasks.js";

const URGENT_MS = 10_000;

function clockFace(ms) {
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** In milliseconds. `runningSince` is when the view with `now` came. Without it, time stands still. */
export function timeLeft({ deadline, now, runningSince }) {
  const passed = runningSince ? performance.now() - runningSince : 0;
  return Math.max(0, Date.parse(deadline) - Date.parse(now) - passed);
}

export function Timer({ title, deadline, milliseconds, now, runningSince }) {
  useTicking(Boolean(runningSince) && 250);
  const left = timeLeft({ deadline, now, runningSince });
  return html`
    <div class=${classes("timer", left < URGENT_MS && "urgent")}>
      <strong>${title}</strong>
      <span role="timer">${clockFace(left)}</span>
      <progress max=${milliseconds} value=${left} aria-label="Time left" />
    </div>
  `;
}
