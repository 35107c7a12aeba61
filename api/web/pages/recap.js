// The recap: the story, which the table may edit in place, or the log.

import { Log } from "../book/log.js";
import { Story } from "../book/story.js";
import { get } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { actionOf } from "../moves/homes.js";
import { useTable } from "../table/context.js";
import { Download } from "../ui/download.js";
import { Icon } from "../ui/icon.js";
import { Loading, Page } from "../ui/page.js";
import { LookingBack } from "./looking-back.js";

const EDITS = ["ChapterTitled", "EpilogueAdded", "PronounsSet"];
const FILES = { epub: "E-book", html: "Page", markdown: "Markdown" };

const Switch = ({ isOn, set, children }) =>
  html`<label class="switch">
    <input type="checkbox" checked=${isOn} onChange=${() => set(!isOn)} />${children}
  </label>`;

function Recap({ place, token, open, secretsSwitch, wording }) {
  const { view, events } = useTable();
  const [isLog, setLog] = useState(false);
  const [isEditing, setEditing] = useState(false);
  const path = `${place.url}/recap`;
  const style = isLog ? "log" : "story";
  const edited = events.findLast((event) => EDITS.includes(event.data.type))?.version;
  // The last recap stays until the next has come, so it carries the style that it is in.
  const { data: shown, problem } = useLoad(
    async () => ({ Book: isLog ? Log : Story, recap: await get(path, token, { style, open }) }),
    [style, open, wording, edited],
  );
  const mayEdit = !isLog && Boolean(actionOf(view, "title_chapter"));
  return html`
    <${Page} title="Recap" narrow>
      <div class="row">
        <a class="button" href=${href("table", place.id)}><${Icon} name="back" />Table</a>
        ${mayEdit && html`<${Switch} isOn=${isEditing} set=${setEditing}>Edit the story<//>`}
        <${Switch} isOn=${isLog} set=${setLog}>Show the log<//>
        ${secretsSwitch}
      </div>
      <div class="row" role="group" aria-label="Save as">
        <span class="hint">Save as</span>
        ${Object.entries(FILES).map(
          ([format, label]) =>
            html`<${Download} path=${path} token=${token} query=${{ style, format, open }}
              >${label}<//
            >`,
        )}
      </div>
      ${
        shown
          ? html`<${shown.Book} ...${shown.recap} isEditing=${isEditing && mayEdit} />`
          : html`<${Loading} problem=${problem} />`
      }
    <//>
  `;
}

export const RecapPage = ({ id }) =>
  html`<${LookingBack} id=${id}>${(eyes) => html`<${Recap} ...${eyes} />`}<//>`;
