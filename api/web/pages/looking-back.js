// What the recap and the replay share: whose eyes they use, the switch that opens secrets, and the
// safety tools of a game that is still going.

import { changesWords } from "../lib/events.js";
import { html, useLayoutEffect, useState } from "../lib/html.js";
import { handTo, holderAt, isShared, placeAt } from "../lib/places.js";
import { href, redirect } from "../lib/route.js";
import { useRedraw } from "../lib/tasks.js";
import { TableContext, useSeat } from "../table/context.js";
import { SafetyBanner, SafetyButtons } from "../table/safety.js";
import { useAutomaticCover } from "../table/sharing.js";
import { Stage } from "../table/sheet.js";
import { Loading, Missing, NoPlace, Page } from "../ui/page.js";

function Watched({ place, token, page }) {
  const seat = useSeat(place, token);
  const { view, events, connection, sheet } = seat;
  const [open, setOpen] = useState(false);
  const redraw = useRedraw();
  useAutomaticCover(place, view, () => isShared(place) && (handTo(place.id, undefined), redraw()));
  // The cover itself is on the table's page.
  const isCovered = !holderAt(place);
  useLayoutEffect(() => void (isCovered && redirect("table", place.id)), [isCovered]);
  if (isCovered) return null;
  if (connection === "refused") return html`<${NoPlace} />`;
  if (!view) return html`<${Page} narrow><${Loading} /><//>`;
  const secretsSwitch =
    view.log_is_open &&
    view.you.seat !== null &&
    html`<label class="switch">
      <input type="checkbox" checked=${open} onChange=${() => setOpen(!open)} />Show every secret
    </label>`;
  const wording = events.findLast(changesWords)?.version ?? 0;
  return html`
    <${TableContext.Provider} value=${seat}>
      <div class="looking-back">
        ${
          view.status !== "ended" &&
          html`<section class="banners" aria-label="The game in progress">
            <div class="bar">
              <p class="heading hint">The game is still going.</p>
              <div class="tools"><${SafetyButtons} /></div>
            </div>
            <${SafetyBanner} />
          </section>`
        }
        <${Stage} sheet=${sheet}>${page({ place, token, open, secretsSwitch, wording })}<//>
      </div>
    <//>
  `;
}

/**
 * Calls its child with `{ place, token, open, secretsSwitch, wording }`. `wording` changes when
 * words are struck, erased or amended, and the child must then read the story again.
 */
export function LookingBack({ id, children: page }) {
  const place = placeAt(id);
  const token = place && holderAt(place);
  if (!place) return html`<${NoPlace} />`;
  if (!token) {
    return html`<${Missing}
      >This device is shared. <a href=${href("table", id)}>Say who you are</a> first.<//
    >`;
  }
  return html`<${Watched} ...${{ place, token, page }} />`;
}
