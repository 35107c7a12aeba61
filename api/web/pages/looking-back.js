// What the recap and the replay share: whose eyes they use, and the switch that opens secrets.

import { get } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { holderAt, placeAt } from "../lib/places.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { Missing, NoPlace } from "../ui/page.js";

/** Calls its child with `{ place, token, open, secretsSwitch }`. */
export function LookingBack({ id, children: page }) {
  const place = placeAt(id);
  const token = place && holderAt(place);
  const [open, setOpen] = useState(false);
  const { data: view } = useLoad(async () => token && get(place.url, token), [token]);
  if (!place) return html`<${NoPlace} />`;
  if (!token) {
    return html`<${Missing}
      >This device is shared. <a href=${href("table", id)}>Say who you are</a> first.<//
    >`;
  }
  const secretsSwitch =
    view?.log_is_open &&
    view.you.seat !== null &&
    html`<label class="switch">
      <input type="checkbox" checked=${open} onChange=${() => setOpen(!open)} />Show every secret
    </label>`;
  return page({ place, token, open, secretsSwitch });
}
