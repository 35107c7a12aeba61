// The person whom this browser is signed in as. Their token is in a cookie that no script can read,
// so it outlives cleared storage, and the page has to ask the server who it is.

import { AS_PERSON, get, post, remove } from "../lib/api.js";
import { useEffect, useState } from "../lib/html.js";
import { dropPlayer, places } from "../lib/places.js";
import { recall, remember } from "../lib/storage.js";
import { useListener } from "../lib/tasks.js";

/** The name of someone who has only tried a game with bots, and was never asked for one. */
export const UNNAMED = "Guest";

const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Windows: /Win/, Mac: /Mac/ };

const changes = new EventTarget();
let answer;

function deviceName() {
  const among = (names) => Object.keys(names).find((name) => names[name].test(navigator.userAgent));
  return `${among(BROWSERS) ?? "A browser"} on ${among(SYSTEMS) ?? "a computer"}`;
}

/** What this device kept for one person is not left for the next. */
function note(person) {
  const before = recall("person");
  if (before && before.id !== person?.id) {
    for (const { id, tokens } of places())
      if (tokens.includes(AS_PERSON)) dropPlayer(id, AS_PERSON);
    remember("name", undefined);
  }
  const isNewName = person && (person.name !== before?.name || person.id !== before.id);
  if (isNewName && person.name !== UNNAMED) remember("name", person.name);
  remember("person", person ? { id: person.id, name: person.name } : undefined);
  changes.dispatchEvent(new CustomEvent("change", { detail: person }));
  return person;
}

/** `{ id, name, tables }`, or null for nobody. */
export function askWhoIAm() {
  answer = get("v1/me/cookie", AS_PERSON).then(({ person }) => note(person));
  answer.catch(() => (answer = undefined));
  return answer;
}

/** The server is asked once a visit. */
export const whoAmI = () => answer ?? askWhoIAm();

/** `person` is undefined until it is known. */
export function usePerson(ask = whoAmI) {
  const [state, setState] = useState({});
  useListener(changes, "change", ({ detail }) => setState({ person: detail }));
  useEffect(() => {
    ask().then(
      (person) => setState({ person }),
      (problem) => setState({ problem }),
    );
  }, []);
  return state;
}

/** Gives `{ id, name, token }` for a `name` or a `code`. It is not yet this browser's. */
export const newDevice = (asked) => post("v1/people", null, { device: deviceName(), ...asked });

export async function signIn({ token }) {
  await post("v1/me/cookie", token, {});
  return askWhoIAm();
}

/** Makes the person if there is none. Null where the browser refuses cookies. */
export async function ensurePerson(name) {
  const ensure = async () => {
    // Another tab may have made one, or signed out.
    const known = await askWhoIAm();
    if (known?.name === UNNAMED && name !== UNNAMED) return rename(name);
    if (known || !navigator.cookieEnabled) return known;
    const made = await newDevice({ name });
    return (await signIn(made)) ?? (await remove("v1/me", made.token), null);
  };
  // Locks are missing over plain HTTP, and refused where storage is.
  const canLock = navigator.locks && navigator.cookieEnabled;
  return canLock ? navigator.locks.request("tabletale:person", ensure) : ensure();
}

export async function rename(name) {
  return (answer = Promise.resolve(note(await post("v1/me", AS_PERSON, { name }))));
}

export const myDevices = async (token = AS_PERSON) => (await get("v1/me/devices", token)).items;

/** A second try, after an answer that was lost, finds the token ended already. */
async function end(path) {
  await remove(path, AS_PERSON).catch((problem) => {
    if (problem.status !== 401) throw problem;
  });
  await askWhoIAm();
}

export const signOut = (device) => end(`v1/me/devices/${device.id}`);

export const deletePerson = () => end("v1/me");
