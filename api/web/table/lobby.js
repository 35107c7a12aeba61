// Gathering: the invitation, the seats, and what to agree before play.

import { html } from "../lib/html.js";
import { linkTo } from "../lib/route.js";
import { HowToPlay, SecretsNotice } from "../ui/about.js";
import { Share } from "../ui/share.js";
import { Action } from "./action.js";
import { useTable } from "./context.js";
import { Moves, Pressing } from "./moves.js";
import { actionsIn } from "./offers.js";
import { Limits } from "./safety.js";
import { Seats } from "./seats.js";
import { AddPlayerDialog } from "./sharing.js";

export function Lobby() {
  const { place, view, game, show } = useTable();
  const code = place.codes.join;
  const hasRoom = view.seats.length < game?.max_seats;
  return html`
    <div class="lobby">
      <div class="stack">
        <section class="panel stack">
          <h2>At the table</h2>
          <${Seats} view=${view} />
          <${Pressing} />
          <${SecretsNotice} />
          <div class="row">
            ${actionsIn(view, "lobby").map(
              (action) =>
                html`<${Action}
                  key=${action.type}
                  action=${action}
                  startsOpen=${action.kind === "game"}
                />`,
            )}
            ${
              code &&
              hasRoom &&
              html`<button onClick=${() => show(html`<${AddPlayerDialog} />`)}>
                Add a player on this device
              </button>`
            }
          </div>
          <${Moves} />
        </section>
        ${
          code &&
          html`<section class="panel stack">
            <h2>Invite players</h2>
            <${Share} link=${linkTo("join", code)} label="Invitation link" code=${code} />
          </section>`
        }
        ${
          view.safety &&
          html`<section class="panel stack">
            <h2>Lines and veils</h2>
            <${Limits} />
          </section>`
        }
      </div>
      ${
        game &&
        html`<section class="panel stack">
          <h2>How it is played</h2>
          <${HowToPlay} game=${game} />
        </section>`
      }
    </div>
  `;
}
