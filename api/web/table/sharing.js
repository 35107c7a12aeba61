// Several players on one device: adding one, and the cover that hides secrets between turns.

import { get } from "../lib/api.js";
import { html } from "../lib/html.js";
import { useLoad } from "../lib/tasks.js";
import { JoinForm } from "../pages/join.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { nameOf, useTable } from "./context.js";
import { Avatar } from "./seats.js";

export function AddPlayerDialog() {
  const { place, view, close, passTo } = useTable();
  const code = view.status === "lobby" ? place.codes.join : undefined;
  return html`
    <${Dialog} title="Add a player on this device" onClose=${close}>
      <p class="hint">
        Pass the device around. Between turns a cover hides what each of you knows.
      </p>
      <${JoinForm} code=${code} isGuest onJoined=${() => passTo(undefined)} />
    <//>
  `;
}

export function Cover() {
  const { place, view, passTo } = useTable();
  // Seats are renumbered in the lobby, so each token is asked which one it holds now.
  const seatOf = (token) => get(place.url, token).then(({ you }) => ({ token, seat: you.seat }));
  const { data: results = [] } = useLoad(
    () => Promise.allSettled(place.tokens.map(seatOf)),
    [place.tokens.length, view.status === "lobby" && view.version],
  );
  const players = results.flatMap((result) => result.value ?? []);
  return html`
    <div class="cover">
      <${Icon} name="cover" />
      <h2>Who has the device?</h2>
      <p>Hands and secrets are covered. Pass it on, then tap your own name.</p>
      <div class="holders">
        ${players.map(({ token, seat }) => {
          const player = view.seats[seat];
          const isAwaited = view.waiting_on.includes(seat);
          return html`
            <button class=${isAwaited && "primary"} onClick=${() => passTo(token)}>
              ${player && html`<${Avatar} seat=${seat} name=${nameOf(player)} />`}
              ${`I am ${player?.name ?? "watching"}`}${isAwaited && " · my move"}
            </button>
          `;
        })}
      </div>
    </div>
  `;
}
