// What a finished game leaves: the recap, the replay, the audit, the export and the public link.

import { get } from "../lib/api.js";
import { html } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useLoad } from "../lib/tasks.js";
import { Download } from "../ui/download.js";
import { Icon } from "../ui/icon.js";
import { Loading } from "../ui/page.js";
import { useTable } from "./context.js";
import { Publishing } from "./publishing.js";

const CHECKS = {
  chain: "No event was changed",
  words: "The words are those that were written",
  chance: "Every roll and shuffle came from the sealed seed",
  rules: "Every move followed the rules",
};

function Audit() {
  const { place, token } = useTable();
  const { data: report, problem } = useLoad(() => get(`${place.url}/audit`, token), [token]);
  if (!report) return html`<${Loading} problem=${problem} />`;
  return html`
    <p class=${report.ok ? "verdict" : "refusal"}>
      ${
        report.ok
          ? "The log is sound."
          : `The audit fails at event ${report.version}. ${report.problem}`
      }
    </p>
    <ul class="checks">
      ${Object.entries(CHECKS).map(
        ([name, claim]) => html`
          <li>
            <${Icon} name=${report[name] === "ok" ? "check" : "close"} />
            ${claim}${report[name] !== "ok" && `: ${report[name].replaceAll("_", " ")}`}
          </li>
        `,
      )}
    </ul>
    ${report.note && html`<p class="hint">${report.note}</p>`}
  `;
}

export const Keepsakes = ({ id }) => html`
  <div class="row even">
    <a class="button primary" href=${href("recap", id)}><${Icon} name="book" />Read the recap</a>
    <a class="button" href=${href("replay", id)}><${Icon} name="play" />Watch the replay</a>
  </div>
`;

export function Afterwards() {
  const { place, token, view } = useTable();
  const isSeated = view.you.seat !== null;
  return html`
    <${Keepsakes} id=${place.id} />
    ${
      isSeated &&
      html`
        <section class="panel stack">
          <h3>Audit</h3>
          ${
            view.log_is_open
              ? html`<${Audit} />
                  <${Download}
                    path="${place.url}/export"
                    token=${token}
                    name="${place.game}-${place.id}.json"
                  >
                    Export the whole log
                  <//>`
              : html`<p class="hint">
                  Not everyone agreed to stop, so the secrets stay closed, and the game cannot be
                  checked or exported.
                </p>`
          }
        </section>
        <section class="panel stack">
          <h3>Share the story</h3>
          <${Publishing} />
        </section>
      `
    }
    <a href=${href("analytics", place.game)}>See how other tables fared</a>
  `;
}
