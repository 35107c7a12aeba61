// What a finished game leaves: the recap, the replay, a rematch, the check and the public link.

import { html } from "../lib/html.js";
import { href } from "../lib/route.js";
import { Download } from "../ui/download.js";
import { Icon } from "../ui/icon.js";
import { useTable } from "./context.js";
import { Publishing } from "./publishing.js";
import { Rematch } from "./rematch.js";

export const Keepsakes = ({ id }) => html`
  <div class="row even">
    <a class="button primary" href=${href("recap", id)}><${Icon} name="book" />Read the recap</a>
    <a class="button" href=${href("replay", id)}><${Icon} name="play" />Watch the replay</a>
  </div>
`;

export function Afterwards() {
  const { place, token, view } = useTable();
  const isSeated = view.you.seat !== null;
  if (!view.state) {
    return html`<p>It closed before its game began.</p>
      <a class="button primary" href=${href("games", place.game)}>Open another table</a>`;
  }
  return html`
    <${Keepsakes} id=${place.id} />
    ${
      isSeated &&
      html`
        <${Rematch} />
        <section class="panel stack">
          <h3>Was it fair?</h3>
          ${
            view.log_is_open
              ? html`<a class="button" href=${href("check", place.id)}
                    ><${Icon} name="shield" />Check this game</a
                  >
                  <${Download}
                    path="${place.url}/export"
                    token=${token}
                    name="${place.game}-${place.id}.json"
                  >
                    Export the whole log
                  <//>`
              : html`<p class="hint">
                  Not everyone agreed to stop, so the secrets stay closed, and the game cannot be
                  checked or exported.
                </p>`
          }
        </section>
        <section class="panel stack">
          <h3>Share the story</h3>
          <${Publishing} />
        </section>
      `
    }
    <a href=${href("analytics", place.game)}>See how other tables fared</a>
  `;
}
