// The box for free story, which is always at hand.

import { holdsWork } from "../forms/drafts.js";
import { fieldOf } from "../forms/fields.js";
import { Questions } from "../forms/questions.js";
import { html } from "../lib/html.js";
import { useRedraw } from "../lib/tasks.js";
import { useTable } from "../table/context.js";
import { Icon } from "../ui/icon.js";
import { formOf } from "./folder.js";

export function Composer() {
  const { view, desk } = useTable();
  const redraw = useRedraw();
  const [offer] = desk.offers.in("composer");
  const isOpen = offer?.status === "open";
  if (!offer || (view.status === "ended" && !isOpen && !holdsWork(offer.draft))) return null;
  const { action, draft, problem } = offer;
  const change = (next) => {
    desk.offers.write(offer, next);
    redraw();
  };
  return html`
    <form
      class="composer"
      aria-label=${action.label}
      data-withdrawn=${!isOpen || null}
      onInput=${desk.noteTyping}
      ...${formOf(action, () => holdsWork(offer.draft) && desk.send(offer))}
    >
      <${Questions}
        root=${{ ...fieldOf(action.schema), isQuiet: true }}
        ...${{ draft, problem }}
        onChange=${change}
      />
      <button type="submit" aria-label=${action.label} disabled=${!isOpen}>
        <${Icon} name="up" />
      </button>
      ${
        !isOpen &&
        holdsWork(draft) &&
        html`<p class="hint" role="status">You cannot speak just now. Your draft is kept.</p>`
      }
    </form>
  `;
}
