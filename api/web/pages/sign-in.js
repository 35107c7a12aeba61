// Signing this browser in as a person who exists: by another device's code, or by a saved link.

import { remove } from "../lib/api.js";
import { html, useRef } from "../lib/html.js";
import { href, redirect } from "../lib/route.js";
import { useAttempt } from "../lib/tasks.js";
import { count } from "../lib/words.js";
import { CodeForm } from "../people/codes.js";
import { codeFrom } from "../people/devices.js";
import { askWhoIAm, myDevices, newDevice, signIn, signOut, usePerson } from "../people/person.js";
import { Loading, Page, Refusal } from "../ui/page.js";

const TOKEN_PREFIX = "ttp_";

/** A saved link only vouches for a new device, so that each can be signed out alone. */
async function deviceFor(secret) {
  if (!secret.startsWith(TOKEN_PREFIX)) return newDevice({ code: secret });
  const { code } = await codeFrom(secret).catch((problem) => {
    throw problem.status === 401
      ? new Error("This link has been signed out, or is not whole.")
      : problem;
  });
  return newDevice({ code });
}

const thisOne = (devices) => devices.find(({ current }) => current);

const Replacing = ({ person }) => html`
  <p class="refusal">
    This browser is signed in as <bdi>${person.name}</bdi>, with ${count(person.tables, "table")}.
    If the code is another person’s, those tables do not come along. To keep them,${" "}
    <a href=${href("me")}>first make a way back in</a>.
  </p>
`;

/** It waits for a tap, since a link from a stranger would otherwise take this browser's seats. */
function Accept({ secret }) {
  const { person, problem: unknown } = usePerson(askWhoIAm);
  const { attempt, busy, problem } = useAttempt();
  // A code works once, so a second try must not spend it again.
  const device = useRef();
  async function accept() {
    device.current ??= await deviceFor(secret);
    const { id, token } = device.current;
    if (person?.id === id) {
      await remove(`v1/me/devices/${thisOne(await myDevices(token)).id}`, token);
    } else {
      if (person) await signOut(thisOne(await myDevices()));
      if (!(await signIn(device.current))) {
        throw new Error("This browser refuses cookies, so it cannot stay signed in.");
      }
    }
    redirect();
  }
  if (person === undefined) return html`<${Loading} problem=${unknown} />`;
  return html`
    <div class="panel stack">
      <p>
        Go on only if you made this code or link yourself. Whoever made it can play every seat that
        you take here.
      </p>
      ${person?.tables > 0 && html`<${Replacing} person=${person} />`}
      <${Refusal} problem=${problem} />
      <button class="primary" aria-busy=${busy} onClick=${() => attempt(accept)}>
        Sign in on this device
      </button>
      ${problem && html`<a href=${href("device")}>Enter another code</a>`}
    </div>
  `;
}

export const SignInPage = ({ secret }) => html`
  <${Page} title="Sign in" narrow>
    <h1 class="modest">Bring your tables here</h1>
    ${
      secret
        ? html`<${Accept} secret=${secret} />`
        : html`
            <p class="lead">
              On a device that has your tables, choose <strong>You</strong>, then
              <strong>Add a device</strong>. Or paste a link that you kept.
            </p>
            <${CodeForm} page="device" />
            <p class="hint">
              New here? There is nothing to sign up for. <a href=${href()}>Pick a game</a>.
            </p>
          `
    }
  <//>
`;
