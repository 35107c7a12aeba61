// "Check this game": a finished table's export, or any file, checked in this browser.

import { examine, findingsOf, flawIn } from "../checking/findings.js";
import { evidenceOf, serversKeys } from "../checking/evidence.js";
import { get, getText } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { holderAt, placeAt } from "../lib/places.js";
import { href } from "../lib/route.js";
import { useListener, useLoad } from "../lib/tasks.js";
import { saveFile } from "../ui/download.js";
import { Icon } from "../ui/icon.js";
import { NoPlace, Page, Refusal } from "../ui/page.js";

function Verdict({ report, names }) {
  if (!report.ok) {
    return html`
      <h2 class="refusal">This record cannot be trusted</h2>
      <p>${flawIn(report)}</p>
      <p class="hint">
        It happened no later than event ${report.version}. Tell the others, and ask each to check on
        their own device. A server that was restored from a backup can cause this too.
      </p>
    `;
  }
  const findings = findingsOf(report, names);
  const isComplete = findings.every(({ isSure }) => isSure);
  return html`
    <h2 class=${isComplete && "verdict"}>
      ${isComplete ? "This game checks out" : "Nothing is wrong in what could be checked"}
    </h2>
    <ul class="findings">
      ${findings.map(({ isSure, text }) => html`<li class=${isSure ? "sure" : "caveat"}><${Icon} name=${isSure ? "check" : "note"} /><span>${text}</span></li>`)}
    </ul>
  `;
}

/** This browser has no game's rules, so here alone it passes on what the server says. */
function Rules({ place, token }) {
  const { data: audit } = useLoad(() => get(`${place.url}/audit`, token), []);
  if (!audit) return null;
  if (audit.rules === "failed") {
    return html`<p class="refusal">
      The server itself finds a move against the rules. ${audit.problem}
    </p>`;
  }
  return (
    audit.rules === "ok" &&
    html`<p class="hint">
      The server says that every move followed the rules. That is its own word: this page cannot
      check it.
    </p>`
  );
}

/** Each is saved as `tabletale verify` reads it. */
function Keep({ id }) {
  const { receipts } = evidenceOf(id);
  const save = (content, name) => saveFile(JSON.stringify(content), name);
  return html`
    <details>
      <summary>Check it without this server</summary>
      <div class="stack">
        <p class="hint">
          This page comes from the server too. To depend on it for nothing, give the export, a
          receipt and the keys to <code>tabletale verify</code>, which also checks the rules.
        </p>
        <div class="row">
          ${receipts.map(({ version, text }) => html`<button onClick=${() => save({ receipt: text }, `receipt-${id}-${version}.json`)}>Receipt at event ${version}</button>`)}
          <button onClick=${async () => save(await serversKeys(), "jwks.json")}>
            The server’s keys
          </button>
        </div>
      </div>
    </details>
  `;
}

/** `read` gives the file, and the names of its seats if they are known. */
function Examination({ read, id, label, children }) {
  const [progress, setProgress] = useState(0);
  const { data, problem } = useLoad(async () => {
    const { file, names } = await read();
    return { names, report: await examine(file, { id, onProgress: setProgress }) };
  }, []);
  return html`
    <section class="panel stack" aria-label="What was found" aria-live="polite">
      <p class="eyebrow prose" dir="auto">${label}</p>
      ${problem && html`<${Refusal} problem=${{ message: problem.message.replaceAll("`", "") }} />`}
      ${!data && !problem && html`<progress aria-label="Checking" value=${progress} />`}
      ${data && html`<${Verdict} ...${data} />${data.report.ok && children}`}
      ${data?.report.evidence.receipts.length > 0 && html`<${Keep} id=${id ?? data.report.log.id} />`}
    </section>
  `;
}

function TablesOwn({ place }) {
  const token = holderAt(place) ?? place.tokens[0];
  async function read() {
    const [text, { seats }] = await Promise.all([
      getText(`${place.url}/export`, token),
      get(place.url, token),
    ]);
    return { file: new Blob([text]), names: seats.map(({ name }) => name) };
  }
  return html`
    <${Examination} read=${read} id=${place.id} label=${place.title}
      ><${Rules} ...${{ place, token }}
    /><//>
  `;
}

export function CheckPage({ id }) {
  const [given, setGiven] = useState();
  const place = id && placeAt(id);
  const take = ([file]) => file && setGiven({ file });
  useListener(window, "dragover", (event) => event.preventDefault());
  useListener(window, "drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer.files);
  });
  const choose = ({ target }) => {
    take(target.files);
    target.value = "";
  };
  if (id && !place) return html`<${NoPlace} />`;
  return html`
    <${Page} title="Check a game" narrow>
      <h1 class="modest">${place ? "Check this game" : "Check a game"}</h1>
      <p>
        Your browser works through the whole record itself, and does not take the server’s word for
        it.
      </p>
      ${given ? html`<${Examination} key=${given} read=${async () => given} label=${given.file.name} />` : place && html`<${TablesOwn} place=${place} />`}
      <label class="drop">
        <span class="question">Drop any export here, or choose one</span>
        <span class="hint">The file does not leave this device.</span>
        <input type="file" onChange=${choose} />
      </label>
      ${place && html`<a href=${href("table", id)}>Back to the table</a>`}
    <//>
  `;
}
