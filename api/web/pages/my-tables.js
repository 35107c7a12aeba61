// The tables at which this device has a place.

import { html, useState } from "../lib/html.js";
import { forgetPlace, places } from "../lib/places.js";
import { href } from "../lib/route.js";
import { humanise } from "../lib/words.js";
import { Icon } from "../ui/icon.js";

const STATUSES = { lobby: "Gathering", playing: "Under way", paused: "Paused", ended: "Ended" };

export function MyTables() {
  const [mine, setMine] = useState(places);
  const forget = ({ id }) => {
    if (!confirm("Forget this table here? You will need a new link to get back to it.")) return;
    forgetPlace(id);
    setMine(places());
  };
  if (!mine.length) return null;
  return html`
    <h2>Your tables</h2>
    <ul class="my-tables">
      ${mine.map((place) => {
        const title = place.title ?? humanise(place.game);
        return html`
          <li key=${place.id}>
            <a href=${href("table", place.id)}
              ><strong>${title}</strong> <span class="hint">${STATUSES[place.status]}</span></a
            >
            <button class="quiet" aria-label="Forget ${title}" onClick=${() => forget(place)}>
              <${Icon} name="close" />
            </button>
          </li>
        `;
      })}
    </ul>
  `;
}
