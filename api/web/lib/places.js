// The tables at which this device has a place, and the tokens of the players who share it. The
// person's own seat has `AS_PERSON` for its token. `apart` lists tokens that must not become theirs.

import { forgetAll, moveAll, recall, remember } from "./storage.js";

const all = () => recall("places") ?? {};

export const places = () => Object.values(all()).sort((a, b) => b.seen - a.seen);

export const placeAt = (id) => places().find((place) => place.id === id);

export function updatePlace(id, changes) {
  remember("places", { ...all(), [id]: { ...placeAt(id), ...changes, id, seen: Date.now() } });
}

/** The newcomer is the one holding the device. */
export function addPlayer({ id, game, token }, codes = {}) {
  const tokens = [...new Set([...(placeAt(id)?.tokens ?? []), token])];
  const url = `v1/games/${game}/sessions/${id}`;
  updatePlace(id, { game, url, tokens, codes: { ...placeAt(id)?.codes, ...codes } });
  handTo(id, token);
}

/** The same seat, reached another way. Its drafts come along. */
export function replaceToken(id, old, token) {
  const tokens = placeAt(id).tokens.map((each) => (each === old ? token : each));
  moveAll(draftsOf(id, old), draftsOf(id, token));
  updatePlace(id, { tokens: [...new Set(tokens)] });
  if (holders.get(id) === old) holders.set(id, token);
}

export function dropPlayer(id, token) {
  const tokens = placeAt(id)?.tokens.filter((each) => each !== token) ?? [];
  forgetAll(draftsOf(id, token));
  // Whoever is left need not be the one who holds the device.
  if (tokens.length) updatePlace(id, { tokens, needsHolder: !tokens.includes(holders.get(id)) });
  else forgetPlace(id);
}

export function forgetPlace(id) {
  const { [id]: _, ...others } = all();
  forgetAll(`draft:${id}`);
  remember("places", others);
}

/** The start of the storage key of each of a player's drafts. */
export const draftsOf = (id, token) => `draft:${id}:${token.slice(-8)}`;

// Not stored, so that after a reload a shared device shows nobody's secrets.
const holders = new Map();

// Looking back at a table keeps its holder. Any other page, and the device may have changed hands.
addEventListener("hashchange", () => {
  for (const id of holders.keys()) if (!location.hash.includes(id)) holders.delete(id);
});

/** With no token, the cover comes down. */
export function handTo(id, token) {
  holders.set(id, token);
  if (token && placeAt(id).needsHolder) updatePlace(id, { needsHolder: false });
}

export const isShared = ({ tokens, needsHolder }) => tokens.length > 1 || Boolean(needsHolder);

/** The token of whoever is known to hold the device. */
export const holderAt = (place) =>
  place.tokens.find((token) => !isShared(place) || token === holders.get(place.id));
