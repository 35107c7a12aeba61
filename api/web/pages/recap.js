// The story, set as a short book.

import { get } from "../lib/api.js";
import { html } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { Avatar } from "../table/seats.js";
import { Curve } from "../ui/charts.js";
import { Download } from "../ui/download.js";
import { Icon } from "../ui/icon.js";
import { Loading, Page } from "../ui/page.js";
import { Board } from "../widgets/board.js";
import { LookingBack } from "./looking-back.js";

const Passages = ({ passages }) =>
  passages.map(({ text, kind }) => html`<p class="prose passage ${kind}" dir="auto">${text}</p>`);

const Part = ({ title, when = true, children }) =>
  Boolean(when) &&
  html`<section>
    <h2>${title}</h2>
    ${children}
  </section>`;

const Character = ({ seat, name, player, introduction, fate }) => html`
  <div class="panel character">
    <h3><${Avatar} seat=${seat} name=${name} />${name}</h3>
    ${player !== name && html`<p class="hint">Played by ${player}</p>`}
    <${Passages} passages=${introduction} />
    ${fate && html`<p class="fate">${fate}</p>`}
  </div>
`;

const Book = ({
  title,
  game,
  setting,
  cast,
  company,
  chapters,
  ending,
  tension,
  keepsakes,
}) => html`
  <article class="book">
    <header>
      <p class="eyebrow">${ending?.result ? "A story" : "The story so far"} of ${game.title}</p>
      <h1 dir="auto">${title}</h1>
      <p class="lead">${game.summary}</p>
    </header>
    <${Part} title="The setting" when=${setting.length}><${Passages} passages=${setting} /><//>
    <${Part} title="The cast">
      ${cast.map((character) => html`<${Character} ...${character} />`)}
      <${Passages} passages=${company} />
    <//>
    ${chapters.map(
      ({ heading, passages }) =>
        html`<${Part} title=${heading}><${Passages} passages=${passages} /><//>`,
    )}
    ${
      ending &&
      html`<${Part} title="The end">
        <${Passages} passages=${ending.passages} />
        <p class="passage turning_point">${ending.text}</p>
      <//>`
    }
    <${Part} title="How the tension ran" when=${tension.length > 1}>
      <${Curve}
        label="Tension through the story"
        values=${[0, ...tension.map((each) => each.level)]}
      />
    <//>
    <${Part} title="Left on the table" when=${keepsakes.length}>
      <div class="cloth"><${Board} widgets=${keepsakes} /></div>
    <//>
    <p class="hint">${game.credit}</p>
  </article>
`;

function Recap({ place, token, open, secretsSwitch, wording }) {
  const path = `${place.url}/recap`;
  const { data: recap, problem } = useLoad(() => get(path, token, { open }), [open, wording]);
  const save = (format, ending, label) =>
    html`<${Download}
      path=${path}
      token=${token}
      query=${{ format, open }}
      name="${place.game}.${ending}"
      >${label}<//
    >`;
  return html`
    <${Page} title="Recap" narrow>
      <div class="row">
        <a class="button" href=${href("table", place.id)}><${Icon} name="back" />Table</a>
        ${save("html", "html", "Save as a page")} ${save("markdown", "md", "Save as Markdown")}
        ${secretsSwitch}
      </div>
      ${recap ? html`<${Book} ...${recap} />` : html`<${Loading} problem=${problem} />`}
    <//>
  `;
}

export const RecapPage = ({ id }) =>
  html`<${LookingBack} id=${id}>${(eyes) => html`<${Recap} ...${eyes} />`}<//>`;
