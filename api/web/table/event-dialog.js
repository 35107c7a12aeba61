// What a player can do about one event: X-card it, strike its words or rewind to before it.

import { html } from "../lib/html.js";
import { shorten } from "../lib/words.js";
import { Dialog } from "../ui/dialog.js";
import { Send } from "./action.js";
import { actionOf, useTable } from "./context.js";

export function EventDialog({ version }) {
  const { view, events, close } = useTable();
  const { text, cause } = events[version - 1];
  const remedies = [
    ["x_card", version, "X-card this", "Stops play and points at this. Nobody learns who asked."],
    [
      "strike",
      version,
      "Strike its words",
      "Deletes what was written here, for everyone and for good.",
    ],
    ["rewind", cause - 1, "Rewind to before this", "Takes the game back, if every seat agrees."],
  ].filter(([type, target]) => {
    const offered = actionOf(view, type)?.schema.properties.version;
    return offered && target >= (offered.minimum ?? 1);
  });
  return html`
    <${Dialog} title="Event ${version}" onClose=${close}>
      <blockquote class="prose" dir="auto">${shorten(text, 400)}</blockquote>
      ${remedies.map(
        ([type, target, label, effect]) => html`
          <div class="action simple" key=${type}>
            <${Send} command=${{ type, version: target }} onSent=${close}>${label}<//>
            <p class="hint">${effect}</p>
          </div>
        `,
      )}
    <//>
  `;
}
