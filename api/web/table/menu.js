// Everything that is seldom needed: the rules, links, hosting and leaving.

import { html } from "../lib/html.js";
import { href } from "../lib/route.js";
import { Action } from "../moves/action.js";
import { actionsIn } from "../moves/homes.js";
import { HowToPlay } from "../ui/about.js";
import { ThemeSwitch } from "../ui/theme.js";
import { Keepsakes } from "./afterwards.js";
import { useTable } from "./context.js";
import { Abandon, Reissue } from "./hosting.js";
import { Invite, MoveToAnotherDevice } from "./inviting.js";
import { Pace } from "./pace.js";
import { Publishing } from "./publishing.js";
import { AddPlayerSheet } from "./sharing.js";
import { Sheet } from "./sheet.js";

const OWN_FORMS = { abandon: Abandon, reissue_seat: Reissue };
const FAREWELLS = ["leave", "abandon", "erase_me"];
const IN_A_PART = ["publish", "unpublish", "set_pace"];

const Part = ({ title, children }) =>
  html`<details>
    <summary>${title}</summary>
    <div class="stack">${children}</div>
  </details>`;

export function MenuSheet() {
  const { place, view, game, show, close } = useTable();
  const hasStarted = view.status !== "lobby";
  const actions = actionsIn(view, "menu")
    .filter(({ type }) => !IN_A_PART.includes(type))
    .toSorted((a, b) => FAREWELLS.indexOf(a.type) - FAREWELLS.indexOf(b.type));
  return html`
    <${Sheet} title="This table" onClose=${close}>
      ${hasStarted && html`<${Keepsakes} id=${place.id} />`}
      <div class="parts">
        ${game && html`<${Part} title="How it is played"><${HowToPlay} game=${game} /><//>`}
        ${hasStarted && view.status !== "ended" && html`<${Part} title="Pace"><${Pace} /><//>`}
        <${Part} title="Move to another device"> <${MoveToAnotherDevice} /> <//>
        ${
          (place.codes.watch || view.you.host) &&
          html`<${Part} title="Invite someone to watch">
            <${Invite} to="watch" />
          <//>`
        }
        ${
          hasStarted &&
          view.you.seat !== null &&
          html`<${Part} title="Share the story"><${Publishing} onAsked=${close} /><//>`
        }
      </div>
      <div class="moves">
        ${actions.map(
          (action) =>
            html`<${OWN_FORMS[action.type] ?? Action}
              key=${action.type}
              action=${action}
              onSent=${close}
            />`,
        )}
      </div>
      <button onClick=${() => show(html`<${AddPlayerSheet} />`)}>
        Add a player on this device
      </button>
      <div class="row spread">
        <a href=${href()}>All tables and games</a>
        <${ThemeSwitch} />
      </div>
    <//>
  `;
}
