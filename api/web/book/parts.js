// What both styles of recap are made of.

import { html } from "../lib/html.js";

export const Part = ({ title, when = true, children }) =>
  Boolean(when) &&
  html`<section>
    <h2>${title}</h2>
    ${children}
  </section>`;

export const TitlePage = ({ title, game, ending }) => html`
  <header>
    <p class="eyebrow">
      ${ending?.result ? "A story" : "The story so far"}${title !== game.title && `, from a game of ${game.title}`}
    </p>
    <h1 dir="auto">${title}</h1>
    <p class="lead">${game.summary}</p>
  </header>
`;
