// The top of a room: the way home, what is being played, and the tools.

import { html } from "../lib/html.js";
import { href } from "../lib/route.js";

export const Bar = ({ title, subtitle, children }) => html`
  <header class="bar">
    <a class="brand" href=${href()}><img src="web/icon.svg" alt="Tabletale" /></a>
    <div class="heading">
      <h1 dir="auto">${title}</h1>
      <p class="hint">${subtitle}</p>
    </div>
    ${children}
  </header>
`;
