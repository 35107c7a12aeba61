// The recap in the log style: every move in the referee's sentences, with its working.

import { html } from "../lib/html.js";
import { Avatar } from "../table/seats.js";
import { Curve } from "../ui/charts.js";
import { Board } from "../widgets/board.js";
import { Part, TitlePage } from "./parts.js";

const Passages = ({ passages }) =>
  passages.map(
    ({ text, kind, amended }) =>
      html`<p class="prose passage ${kind}" dir="auto">
        ${text}${amended && html` <span class="hint">(amended)</span>`}
      </p>`,
  );

const Character = ({ seat, name, earlier_names, player, introduction, fate }) => html`
  <div class="panel character">
    <h3><${Avatar} seat=${seat} name=${name} />${[...earlier_names, name].join(", then ")}</h3>
    ${player !== name && html`<p class="hint">Played by ${player}</p>`}
    <${Passages} passages=${introduction} />
    ${fate && html`<p class="fate">${fate}</p>`}
  </div>
`;

export const Log = ({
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
    <${TitlePage} ...${{ title, game, ending }} />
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
        ${ending.text && html`<p class="passage turning_point">${ending.text}</p>`}
      <//>`
    }
    <${Part} title="How the tension ran" when=${tension.length > 1}>
      <p class="hint">From left to right, this rises as trouble mounts and falls as it eases.</p>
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
