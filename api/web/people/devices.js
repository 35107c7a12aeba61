// A person's devices: adding one, keeping a way back in, and signing one out.

import { AS_PERSON, post } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { href, linkTo } from "../lib/route.js";
import { useAttempt, useLoad, useTicking } from "../lib/tasks.js";
import { fromNow } from "../lib/words.js";
import { Confirm } from "../ui/confirm.js";
import { saveFile } from "../ui/download.js";
import { Loading, Refusal } from "../ui/page.js";
import { Share } from "../ui/share.js";
import { myDevices, newDevice, signOut } from "./person.js";

const WAY_BACK = "Way back in (a saved link)";
const LOOK_FOR_DEVICE_MS = 3_000;

export const codeFrom = (token) => post("v1/me/devices", token, {});

/** Shows a code until a device has used it, or its time is up. */
export function AddDevice({ onAdded }) {
  const [offer, setOffer] = useState();
  const [outcome, setOutcome] = useState();
  const { attempt, busy, problem } = useAttempt();
  async function make() {
    const known = (await myDevices()).map(({ id }) => id);
    setOffer({ ...(await codeFrom(AS_PERSON)), known });
  }
  const end = (words) => (setOffer(undefined), setOutcome(words));
  useTicking(Boolean(offer) && LOOK_FOR_DEVICE_MS);
  useLoad(async () => {
    if (!offer) return;
    const isNew = ({ id, name }) => !offer.known.includes(id) && name !== WAY_BACK;
    const added = (await myDevices()).find(isNew);
    if (added) (end(`${added.name ?? "The other device"} is signed in.`), onAdded?.());
    else if (Date.parse(offer.expires_at) < Date.now()) end("That code ran out unused.");
  }, [offer && Math.floor(Date.now() / LOOK_FOR_DEVICE_MS)]);
  if (!offer) {
    return html`
      ${outcome && html`<p class="notice" role="status">${outcome}</p>`}
      <${Refusal} problem=${problem} />
      <button aria-busy=${busy} onClick=${() => attempt(make)}>Add a device</button>
    `;
  }
  return html`
    <p class="notice">
      Scan this with your other device, or choose <strong>You</strong> there and enter the code. It
      works once, for ten minutes. Whoever uses it is you, at every table.
    </p>
    <${Share}
      link=${linkTo("device", offer.code)}
      label="Link for your other device"
      code=${offer.code}
    />
  `;
}

/** The link holds the token of a device of its own, so it is listed and ended as any other is. */
export function WayBackIn({ onAdded }) {
  const [link, setLink] = useState();
  const { attempt, busy, problem } = useAttempt();
  async function make() {
    const { code } = await codeFrom(AS_PERSON);
    setLink(linkTo("device", (await newDevice({ code, device: WAY_BACK })).token));
    onAdded();
  }
  if (!link) {
    return html`
      <${Refusal} problem=${problem} />
      <button aria-busy=${busy} onClick=${() => attempt(make)}>Make a link to keep</button>
    `;
  }
  const note = `Open this link to get back to your tables. Whoever has it can play as you.\n\n${link}\n`;
  return html`
    <p class="notice">
      Keep this as you would a password: whoever has it can play as you. It is not shown again, and
      works until you sign it out.
    </p>
    <${Share} link=${link} label="Your way back in" />
    <button onClick=${() => saveFile(note, "tabletale-way-back-in.txt")}>Save it as a file</button>
  `;
}

function warningFor(device, devices) {
  if (!device.current) return "It loses your tables at once. What you wrote stays.";
  return devices.length > 1
    ? "Your tables leave this browser. Another device, or a saved link, brings them back."
    : "This is your only way in. Without another device or a saved link, your seats are lost for good, and you can no longer erase what you wrote.";
}

/** `edition` changes when a device has been added. */
export function Devices({ edition, onChange }) {
  const { data: devices, problem } = useLoad(myDevices, [edition]);
  if (!devices) return html`<${Loading} problem=${problem} />`;
  const end = async (device) => {
    await signOut(device);
    if (device.current) location.assign(href());
    else onChange();
  };
  return html`
    <ul class="devices" aria-label="Devices">
      ${devices.map(
        (device) => html`
          <li key=${device.id}>
            <p>
              <strong dir="auto">${device.name ?? "A device"}</strong>
              <span class="hint"
                >${device.current ? "This device" : `Added ${fromNow(device.created_at)}`}</span
              >
            </p>
            <${Confirm} label="Sign out" yes="Sign it out" onYes=${() => end(device)}>
              <p>${warningFor(device, devices)}</p>
            <//>
          </li>
        `,
      )}
    </ul>
  `;
}
