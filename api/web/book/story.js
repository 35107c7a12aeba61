// The recap in the story style: people's words, under their characters' names.

import { classes, html } from "../lib/html.js";
import { useTable } from "../table/context.js";
import { Avatar } from "../table/seats.js";
import { Board } from "../widgets/board.js";
import { Amendments, Epilogue, Pronouns, Titling } from "./editing.js";
import { Part, TitlePage } from "./parts.js";

// The same rule as the server's, so that the page and the saved book agree.
const EMPHASIS = /(?<![0-9A-Za-z*])\*(?=[^\s*])([^*\n]+)(?<=\S)\*(?![0-9A-Za-z*])/;

const emphasised = (text) =>
  text.split(EMPHASIS).map((run, index) => (index % 2 ? html`<em>${run}</em>` : run));

const Paragraphs = ({ words }) =>
  words
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => html`<p class="prose typed" dir="auto">${emphasised(paragraph)}</p>`);

const Passages = ({ passages, isEditing }) =>
  passages.map(
    ({ version, form, speaker, lead, words, turning_point, yours }, index) => html`
      <div
        key="${version}.${index}"
        class=${classes("told", `as-${form}`, turning_point && "turn")}
      >
        ${
          (speaker || lead) &&
          html`<p class="over">
            ${speaker && html`<b><bdi>${speaker}</bdi></b>`}${lead && emphasised(lead)}
          </p>`
        }
        ${words && html`<${Paragraphs} words=${words} />`}
        ${isEditing && html`<${Amendments} yours=${yours} words=${words} />`}
      </div>
    `,
  );

const Character = ({ seat, name, player, pronouns, introduction, isEditing }) => html`
  <div class="panel character">
    <h3><${Avatar} seat=${seat} name=${name} />${name}</h3>
    <p class="hint">Played by <bdi>${player}</bdi>${pronouns && ` · ${pronouns}`}</p>
    <${Passages} passages=${introduction} isEditing=${isEditing} />
  </div>
`;

const Ending = ({ passages, text, fates, isEditing }) => html`
  <${Passages} passages=${passages} isEditing=${isEditing} />
  ${text && html`<p class="passage turning_point">${text}</p>`}
  ${fates.map((fate) => html`<p class="passage fated">${fate}</p>`)}
`;

export function Story({ isEditing, ...story }) {
  const { cast, company, setting, chapters, keepsakes, ending, epilogues } = story;
  const { view } = useTable();
  const own = cast.findLast(({ seat }) => seat === view.you.seat);
  const told = (passages) => html`<${Passages} passages=${passages} isEditing=${isEditing} />`;
  return html`
    <article class="book">
      <${TitlePage} ...${story} />
      <${Part} title="The cast" when=${cast.length || company.length || isEditing}>
        ${told(company)}
        ${cast.map((each) => html`<${Character} ...${each} isEditing=${isEditing} />`)}
        ${isEditing && html`<${Pronouns} pronouns=${own?.pronouns} />`}
      <//>
      <${Part} title="The setting" when=${setting.length}>${told(setting)}<//>
      ${chapters.map(
        ({ version, heading, passages }) =>
          html`<${Part} key=${version} title=${heading}>
            ${isEditing && html`<${Titling} version=${version} />`} ${told(passages)}
          <//>`,
      )}
      <${Part} title="What the table made" when=${keepsakes.length}>
        <div class="cloth"><${Board} widgets=${keepsakes} /></div>
      <//>
      ${ending && html`<${Part} title="The ending"><${Ending} ...${ending} isEditing=${isEditing} /><//>`}
      <${Part} title="Epilogues" when=${epilogues.length || isEditing}>
        ${told(epilogues)} ${isEditing && html`<${Epilogue} />`}
      <//>
      <p class="hint">${story.game.credit}</p>
    </article>
  `;
}
