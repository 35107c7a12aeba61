// The tables at which this device has a place, and the tokens of the players who share it.

import { forgetAll, recall, remember } from "./storage.js";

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

export function dropPlayer(id, token) {
  const tokens = placeAt(id).tokens.filter((each) => each !== token);
  forgetAll(draftsOf(id, token));
  if (tokens.length) updatePlace(id, { tokens });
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

export const handTo = (id, token) => holders.set(id, token);

/** The token of whoever is known to hold the device. */
export function holderAt({ id, tokens }) {
  return tokens.length === 1 ? tokens[0] : tokens.find((token) => token === holders.get(id));
}
