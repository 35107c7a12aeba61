// The person's own page: their name, notices, devices, and deleting themselves.

import { forgetEvidence } from "../checking/evidence.js";
import { html, useState } from "../lib/html.js";
import { href } from "../lib/route.js";
import { useAttempt } from "../lib/tasks.js";
import { count } from "../lib/words.js";
import { NoticeSettings } from "../notices/offer.js";
import { AddDevice, Devices, WayBackIn } from "../people/devices.js";
import { askWhoIAm, deletePerson, rename, usePerson } from "../people/person.js";
import { adoptSeats } from "../people/seats.js";
import { Confirm } from "../ui/confirm.js";
import { Loading, Page, Refusal } from "../ui/page.js";
import { TextField } from "../ui/text-field.js";
import { SignInPage } from "./sign-in.js";

const Panel = ({ title, children }) =>
  html`<section class="panel stack">
    <h2>${title}</h2>
    ${children}
  </section>`;

function Name({ person }) {
  const [name, setName] = useState(person.name ?? "");
  const [saved, setSaved] = useState();
  const { attempt, busy, problem } = useAttempt();
  const submit = (event) => {
    event.preventDefault();
    attempt(() => rename(name.trim()).then(() => setSaved(name)));
  };
  return html`
    <form class="panel stack" aria-busy=${busy} onSubmit=${submit}>
      <div class="inline-form">
        <${TextField}
          label="Your name"
          value=${name}
          onChange=${setName}
          required
          autocomplete="nickname"
        />
        <button aria-live="polite">${saved === name ? "Saved" : "Save"}</button>
      </div>
      <${Refusal} problem=${problem} />
      <p class="hint">
        It is suggested at each new table. At one where you sit already, choose “Change my name” in
        its menu.
      </p>
    </form>
  `;
}

const Deletion = ({ person, onYes }) => html`
  <${Confirm} label="Delete me…" yes="Delete me and my words" onYes=${onYes}>
    <p><strong>This cannot be undone.</strong></p>
    <ul class="bullets">
      <li>
        Your name and all that you wrote are erased at ${count(person.tables, "table")}, including
        any that you have left or lost, and from their recaps and public links.
      </li>
      <li>You leave every game that is still going. The others play on.</li>
      <li>Every device is signed out, and saved links stop working.</li>
    </ul>
    <p class="hint">
      Moves and rolls stay, with no name. So do the others’ words, the seats of guests on this
      device, and any copy that someone has already saved.
    </p>
  <//>
`;

const Gone = () => html`
  <${Page} title="Deleted" narrow>
    <h1>You are deleted</h1>
    <p class="lead">Your words are erased, and your devices are signed out.</p>
    <a class="button" href=${href()}>See the games</a>
  <//>
`;

const withEverySeat = () => askWhoIAm().then(adoptSeats).then(askWhoIAm);

export function MePage() {
  const { person, problem } = usePerson(withEverySeat);
  const [edition, setEdition] = useState();
  const [isDeleting, setDeleting] = useState(false);
  const refresh = () => setEdition({});
  const deleteMe = async () => {
    setDeleting(true);
    await deletePerson();
    forgetEvidence();
  };
  if (person === null) return isDeleting ? html`<${Gone} />` : html`<${SignInPage} />`;
  if (!person) return html`<${Page} title="You" narrow><${Loading} problem=${problem} /><//>`;
  return html`
    <${Page} title="You" narrow>
      <h1 class="modest">You</h1>
      <${Name} person=${person} />
      <${Panel} title="Your devices">
        <${Devices} edition=${edition} onChange=${refresh} />
        <${AddDevice} onAdded=${refresh} />
        <a class="hint" href=${href("device")}>I have a code from another device</a>
      <//>
      <${Panel} title="A way back in">
        <p>
          There is no password and no e-mail. If you lose your devices, or clear their cookies, only
          a link that you have kept brings your tables back.
        </p>
        <${WayBackIn} onAdded=${refresh} />
      <//>
      <${Panel} title="When it is your move"><${NoticeSettings} /><//>
      <${Panel} title="Leave for good">
        <${Deletion} person=${person} onYes=${deleteMe} />
      <//>
    <//>
  `;
}
