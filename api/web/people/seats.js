// Makes the seats that this device takes or holds the person's own, so that they follow them.

import { keepShare } from "../checking/shares.js";
import { AS_PERSON, get, post } from "../lib/api.js";
import { html } from "../lib/html.js";
import { addPlayer, placeAt, places, replaceToken, updatePlace } from "../lib/places.js";
import { recall } from "../lib/storage.js";
import { useLoad } from "../lib/tasks.js";
import { Loading, Page } from "../ui/page.js";
import { UNNAMED, ensurePerson, whoAmI } from "./person.js";

const LARGEST_PAGE = 1_000;

/** A guest's, a watcher's or another person's place stays with this device alone. */
function keepApart(id, token) {
  if (placeAt(id)) updatePlace(id, { apart: [...(placeAt(id).apart ?? []), token] });
}

/** Whatever goes wrong, the seat's own token still works. A passing trouble is tried again later. */
async function adopt(id, token, name) {
  try {
    if (!(await ensurePerson(name ?? UNNAMED))) return;
    await post("v1/me/seats", AS_PERSON, { token });
    replaceToken(id, token, AS_PERSON);
  } catch (problem) {
    if ([404, 409].includes(problem.status)) keepApart(id, token);
  }
}

/** Keeps the reply to a create, a join or a rematch. `secret` is the seat's share of the shuffle. */
export async function takePlace(joined, { codes, secret, isGuest, name }) {
  const { id, token, seat } = joined;
  addPlayer(joined, codes);
  if (secret) keepShare(id, token, secret);
  if (isGuest || seat === null) keepApart(id, token);
  else await adopt(id, token, name);
}

/** Of several players on one device, only one who has its owner's name is taken for the owner. */
async function adoptAt({ id, url, tokens, apart = [] }) {
  for (const token of tokens.filter((each) => each !== AS_PERSON && !apart.includes(each))) {
    const view = await get(url, token).catch((problem) => (problem.isPassing ? undefined : null));
    if (view === undefined) continue;
    const name = view?.seats[view.you.seat]?.name;
    const isAlone = tokens.every((each) => each === token || each === AS_PERSON);
    if (name && (isAlone || name === recall("name")))
      await adopt(id, token, recall("name") ?? name);
    else keepApart(id, token);
  }
}

let adopting;

/** Seats from before there was a person, and those that came by a private link. */
export function adoptSeats() {
  const adoptAll = async () => {
    for (const place of places()) await adoptAt(place);
  };
  return (adopting ??= adoptAll().finally(() => (adopting = undefined)));
}

/** Notes on this device a seat that the person took on another. */
export function noteSeat({ id, game }) {
  if (!placeAt(id)?.tokens.includes(AS_PERSON)) addPlayer({ id, game, token: AS_PERSON });
}

async function findSeat(id) {
  if (!(await whoAmI())) return;
  for (let after = 0; after !== null;) {
    const page = await get("v1/me/sessions", AS_PERSON, { after, limit: LARGEST_PAGE });
    const table = page.items.find((each) => each.id === id && each.seat !== null);
    if (table) return noteSeat(table);
    after = page.next;
  }
}

/** Shows its children once a table that this device has not heard of has been looked for. */
export function AtTable({ id, children }) {
  const { data: isSettled, problem } = useLoad(async () => {
    if (!placeAt(id)) await findSeat(id);
    return true;
  }, [id]);
  if (isSettled || placeAt(id)) return children;
  return html`<${Page} narrow><${Loading} problem=${problem} /><//>`;
}
