// A seat's share of the shuffle: a secret that it commits to as it sits down, and reveals at the
// start. With one honest share, nobody can choose the deal.

import { get, post } from "../lib/api.js";
import { useRef } from "../lib/html.js";
import { draftsOf, placeAt } from "../lib/places.js";
import { recall, remember } from "../lib/storage.js";
import { keepReceipt, noteReveal } from "./evidence.js";

const keyOf = (id, token) => `${draftsOf(id, token)}:share`;

const revealing = new Set();

/** Between the start and the first draw, while the seats' shares are awaited. */
export const isShuffling = (view) => view.status === "playing" && view.state === null;

/** `{ secret, commitment }`. The hashes are loaded only now, since few pages need them. */
export const newShare = async () => (await import("../proof/hashes.js")).newEntropy();

/** Gives the same share on each try, so that a repeated request is the same request. */
export function useShare() {
  const share = useRef();
  return async () => (share.current ??= await newShare());
}

export const keepShare = (id, token, secret) => remember(keyOf(id, token), secret);

async function reveal({ id, url }, token) {
  const secret = recall(keyOf(id, token));
  if (!secret) return;
  const view = await get(url, token, { actions: "table" });
  if (view.status === "lobby") return;
  if (view.actions.some(({ type }) => type === "reveal_entropy")) {
    // The receipt comes first. It fixes all else that feeds the deal before the secret is known.
    if ((await keepReceipt({ id, url }, token)) < view.version) return;
    try {
      await post(`${url}/commands`, token, { type: "reveal_entropy", entropy: secret });
      noteReveal(id, secret);
    } catch (problem) {
      if (problem.isPassing) throw problem;
    }
  }
  remember(keyOf(id, token), undefined);
}

/** For every player on this device. A share that could not be sent is kept for the next call. */
export async function revealShares(id) {
  const place = placeAt(id);
  if (!place || revealing.has(id)) return;
  revealing.add(id);
  await Promise.allSettled(place.tokens.map((token) => reveal(place, token)));
  revealing.delete(id);
}
