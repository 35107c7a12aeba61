// Gathering: the invitation, the seats, and what to agree before play.

import { randomText } from "../lib/api.js";
import { html, useMemo } from "../lib/html.js";
import { Action, Send } from "../moves/action.js";
import { actionOf } from "../moves/homes.js";
import { Moves } from "../moves/list.js";
import { HowToPlay, SecretsNotice } from "../ui/about.js";
import { useTable } from "./context.js";
import { Invite } from "./inviting.js";
import { WhileWaiting } from "./notices.js";
import { Pace } from "./pace.js";
import { Limits } from "./safety.js";
import { Seats } from "./seats.js";
import { AddPlayerSheet } from "./sharing.js";

const Panel = ({ title, children }) =>
  html`<section class="panel stack">
    <h2>${title}</h2>
    ${children}
  </section>`;

/** A button that keeps its place while it cannot be used, so that nothing slides under a finger. */
function Steady({ command, children, ...button }) {
  return actionOf(useTable().view, command.type)
    ? html`<${Send} command=${command} ...${button}>${children}<//>`
    : html`<button disabled ...${button}>${children}</button>`;
}

function Gathering() {
  const { place, view, game, show } = useTable();
  const rename = actionOf(view, "rename");
  return html`
    <${Panel} title="At the table">
      <div class="row">
        ${view.you.host && html`<${Steady} command=${{ type: "add_bot" }}>Add a bot<//>`}
        ${
          place.codes.join &&
          html`<button
            disabled=${view.seats.length === game?.max_seats}
            onClick=${() => show(html`<${AddPlayerSheet} />`)}
          >
            Add a player on this device
          </button>`
        }
      </div>
      <${Seats} view=${view} />
      <${Moves} />
      ${rename && html`<${Action} action=${rename} />`}
      <${SecretsNotice} />
    <//>
  `;
}

export function Lobby() {
  const { place, view, game } = useTable();
  const entropy = useMemo(randomText, []);
  return html`
    <main class="gathering">
      <div class="lobby">
        <div class="stack">
          <${Gathering} />
          ${
            (place.codes.join || view.you.host) &&
            html`<${Panel} title="Invite players">
              <${Invite} to="join" />
            <//>`
          }
          ${view.safety && html`<${Panel} title="Lines and veils"><${Limits} /><//>`}
          <${Panel} title="Pace"><${Pace} /><${WhileWaiting} /><//>
        </div>
        ${game && html`<${Panel} title="How it is played"><${HowToPlay} game=${game} /><//>`}
      </div>
      <div class="starting">
        <p class="hint" role="status">${view.board.find(({ type }) => type === "prompt")?.text}</p>
        ${
          view.you.host &&
          html`<${Steady} class="primary" command=${{ type: "start", entropy }}>Start the game<//>`
        }
      </div>
    </main>
  `;
}
