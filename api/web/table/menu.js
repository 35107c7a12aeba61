// Everything that is seldom needed: the rules, links, hosting and leaving.

import { html } from "../lib/html.js";
import { linkTo } from "../lib/route.js";
import { HowToPlay } from "../ui/about.js";
import { Dialog } from "../ui/dialog.js";
import { Share } from "../ui/share.js";
import { ThemeSwitch } from "../ui/theme.js";
import { Action } from "./action.js";
import { Keepsakes, PublicLinks } from "./afterwards.js";
import { useTable } from "./context.js";
import { actionsIn } from "./offers.js";
import { AddPlayerDialog } from "./sharing.js";

const Part = ({ title, children }) =>
  html`<details>
    <summary>${title}</summary>
    <div class="stack">${children}</div>
  </details>`;

const ReissuedDialog = ({ code, onClose }) => html`
  <${Dialog} title="The seat’s new link" onClose=${onClose}>
    <p>Give this to whoever takes the seat. It works once, and is not shown again.</p>
    <${Share} link=${linkTo("claim", code)} label="Link to the seat" code=${code} />
  <//>
`;

export function MenuDialog() {
  const { place, token, view, game, show, close } = useTable();
  const { join = "", watch = "" } = place.codes;
  const onSent = ({ join_code }) =>
    join_code
      ? show(html`<${ReissuedDialog} code=${join_code} onClose=${close} />`, { outlivesSeat: true })
      : close();
  return html`
    <${Dialog} title="This table" onClose=${close}>
      ${view.status !== "lobby" && html`<${Keepsakes} id=${place.id} />`}
      <${PublicLinks} />
      <div class="parts">
        ${game && html`<${Part} title="How it is played"><${HowToPlay} game=${game} /><//>`}
        <${Part} title="Move to another device">
          <p class="notice">
            This link is your place at the table. Whoever has it can play as you.
          </p>
          <${Share}
            link=${linkTo("seat", place.game, place.id, token, join, watch)}
            label="Private link"
          />
        <//>
        ${
          watch &&
          html`<${Part} title="Invite someone to watch">
            <${Share} link=${linkTo("join", watch)} label="Link for watchers" code=${watch} />
          <//>`
        }
      </div>
      <div class="moves">
        ${actionsIn(view, "menu").map(
          (action) =>
            html`<${Action} key=${action.type} action=${action} isGrave onSent=${onSent} />`,
        )}
      </div>
      <div class="row spread">
        <button onClick=${() => show(html`<${AddPlayerDialog} />`)}>
          Add a player on this device
        </button>
        <${ThemeSwitch} />
      </div>
    <//>
  `;
}
