// A countdown from the server's clock, so that a device set to the wrong time still agrees.

import { classes, html, useEffect, useState } from "../lib/html.js";

const URGENT_MS = 10_000;

function clockFace(ms) {
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** `runningSince` is when the view with `now` came. Without it the timer stands still. */
export function Timer({ title, deadline, milliseconds, now, runningSince }) {
  const [, redraw] = useState();
  useEffect(() => {
    const ticking = runningSince && setInterval(() => redraw({}), 250);
    return () => clearInterval(ticking);
  }, [runningSince]);
  const passed = runningSince ? performance.now() - runningSince : 0;
  const left = Math.max(0, Date.parse(deadline) - Date.parse(now) - passed);
  return html`
    <div class=${classes("timer", left < URGENT_MS && "urgent")}>
      <strong>${title}</strong>
      <span role="timer">${clockFace(left)}</span>
      <progress max=${milliseconds} value=${left} aria-label="Time left" />
    </div>
  `;
}
