// A game's catalogue entry, in parts that several pages show.

import { html } from "../lib/html.js";
import { capital, duration, listing, plain, span } from "../lib/words.js";
import { Icon } from "./icon.js";

export const FORMATS = {
  gmless: "No game master",
  game_master: "One game master",
  rotating: "The lead rotates",
};

export const COMPLEXITIES = { 1: "Very light", 2: "Light", 3: "Medium", 4: "Involved" };

export const Facts = ({ game }) => html`
  <ul class="facts">
    <li><${Icon} name="people" />${span(game.min_seats, game.max_seats)} players</li>
    <li><${Icon} name="time" />${duration(game.min_minutes, game.max_minutes)}</li>
    <li><${Icon} name="book" />${COMPLEXITIES[game.complexity]}</li>
  </ul>
`;

export const ContentNotes = ({ notes }) =>
  notes.length > 0 &&
  html`<p class="hint"><strong>Content:</strong> ${capital(listing(notes))}.</p>`;

const Guide = ({ principles = [], terms = [] }) => html`
  ${
    principles.length > 0 &&
    html`<h3>To play it well</h3>
      <ul class="bullets">
        ${principles.map((principle) => html`<li>${principle}</li>`)}
      </ul>`
  }
  ${
    terms.length > 0 &&
    html`<details>
      <summary>Words this game uses</summary>
      <dl class="terms">
        ${terms.map(
          ({ term, meaning }) =>
            html`<dt>${capital(term)}</dt>
              <dd>${meaning}</dd>`,
        )}
      </dl>
    </details>`
  }
`;

export const HowToPlay = ({ game }) => html`
  ${game.guide?.premise && html`<p class="premise">${game.guide.premise}</p>`}
  <ol class="steps">
    ${game.how_to_play.map((step) => html`<li>${plain(step)}</li>`)}
  </ol>
  <${Guide} ...${game.guide} />
  <${ContentNotes} notes=${game.content_notes} />
  ${
    game.rulings.length > 0 &&
    html`<details>
      <summary>Rulings made here</summary>
      <ul class="bullets">
        ${game.rulings.map((ruling) => html`<li>${plain(ruling)}</li>`)}
      </ul>
    </details>`
  }
`;

export const SecretsNotice = () => html`
  <p class="notice">
    <strong>Secrets last until the end.</strong> Then every seat can read them all: hands, hidden
    roles, secret votes and private notes. Safety signals stay anonymous.
  </p>
`;
