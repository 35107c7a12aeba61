// The form that takes a place by a code.

import { useShare } from "../checking/shares.js";
import { AS_PERSON, post, randomText } from "../lib/api.js";
import { html, useMemo, useState } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { useAttempt } from "../lib/tasks.js";
import { SecretsNotice } from "../ui/about.js";
import { Refusal } from "../ui/page.js";
import { TextField } from "../ui/text-field.js";
import { CodeField, readCode } from "./codes.js";
import { ensurePerson } from "./person.js";
import { takePlace } from "./seats.js";

/** By POST, so that the code is in no address that a proxy might log. */
export const readInvitation = (code, token) => post("v1/invitations", token, { code });

async function join(code, invitation, { name, entropy, share, isGuest }) {
  if (invitation.watch) {
    // A watcher's name is not kept.
    const joined = await post("v1/join", null, { code, name: "Watcher" });
    await takePlace(joined, { codes: { watch: code } });
    return joined;
  }
  if (!name) throw new Error("Enter your name, so that the others know who you are.");
  const person = !isGuest && (await ensurePerson(name).catch(() => null));
  // A reissued seat made its commitment already, and its code is good only once.
  const isNewSeat = invitation.seat === null;
  const { secret, commitment } = isNewSeat ? await share() : {};
  const body = { code, name, entropy, entropy_commitment: commitment };
  const joined = await post("v1/join", person ? AS_PERSON : null, body);
  await takePlace(joined, { codes: isNewSeat ? { join: code } : {}, secret, isGuest, name });
  if (!isGuest) remember("name", name);
  return joined;
}

/**
 * A guest borrows the device, so their name is neither suggested nor remembered. With no `code`,
 * the form asks for one.
 */
export function JoinForm({ code: given, invitation, isGuest, onJoined }) {
  const [typed, setTyped] = useState("");
  const [name, setName] = useState((!isGuest && recall("name")) || invitation?.seat_name || "");
  const { attempt, busy, problem } = useAttempt();
  const entropy = useMemo(randomText, []);
  const share = useShare();
  const submit = (event) => {
    event.preventDefault();
    attempt(async () => {
      const code = given ?? readCode(typed, "join")[1];
      const terms = invitation ?? (await readInvitation(code));
      onJoined(await join(code, terms, { name: name.trim(), entropy, share, isGuest }));
    });
  };
  return html`
    <form class="stack" aria-busy=${busy} onSubmit=${submit}>
      ${!given && html`<${CodeField} value=${typed} onChange=${setTyped} />`}
      ${
        !invitation?.watch &&
        html`<${TextField}
            label="Your name"
            value=${name}
            onChange=${setName}
            required
            autocomplete="nickname"
          />
          <${SecretsNotice} />`
      }
      <${Refusal} problem=${problem} />
      <button class="primary">${invitation?.watch ? "Watch the game" : "Join the table"}</button>
    </form>
  `;
}
