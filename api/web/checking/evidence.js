// What this device keeps from play, to hold the server to afterwards: signed receipts, the hashes
// that it was shown, the secrets that it revealed, and the server's keys as first seen.

import { get } from "../lib/api.js";
import { forgetAll, recall, remember } from "../lib/storage.js";

const MOST_KEPT = 32;
const MOST_TABLES = 64;

const keyOf = (id) => `evidence:${id}`;

/** `receipts` are `{ version, hash, text }`, and `seen` are `{ version, hash }`. */
export const evidenceOf = (id) => ({ receipts: [], seen: [], secrets: [], ...recall(keyOf(id)) });

/** Storage is small, and drafts need it too, so the tables longest unvisited lose their evidence. */
function add(id, kind, change) {
  const tables = [id, ...(recall(keyOf("tables")) ?? []).filter((each) => each !== id)];
  for (const old of tables.splice(MOST_TABLES)) remember(keyOf(old), undefined);
  remember(keyOf("tables"), tables);
  remember(keyOf(id), { ...evidenceOf(id), [kind]: change(evidenceOf(id)[kind]) });
}

export const forgetEvidence = () => forgetAll(keyOf(""));

/**
 * The latest alone would not do: one from a rewritten log would push out the proof of the rewrite.
 * So the first and last stay, and the one that goes is the one closest to its neighbours.
 */
function thinned(marks) {
  if (marks.length <= MOST_KEPT) return marks;
  const gaps = marks.slice(2).map((mark, at) => Math.abs(mark.version - marks[at].version));
  return marks.toSpliced(gaps.indexOf(Math.min(...gaps)) + 1, 1);
}

export const noteReveal = (id, secret) => add(id, "secrets", (secrets) => [...secrets, secret]);

/** `passed` is the hash noted just before, on the same connection, which this one carries on from. */
export function noteSeen(id, { version, hash }, passed) {
  const others = (seen) => seen.filter((each) => each.hash !== hash && each.hash !== passed);
  add(id, "seen", (seen) => thinned([...others(seen), { version, hash }]));
}

/** A key that has been seen is never replaced, and stays when the server drops it. */
export async function serversKeys() {
  const { keys } = await get(".well-known/jwks.json");
  const known = recall("keys") ?? [];
  const all = [...known, ...keys.filter(({ kid }) => !known.some((key) => key.kid === kid))];
  remember("keys", all);
  return { keys: all };
}

/** Gives the version that it is for. */
export async function keepReceipt({ id, url }, token) {
  const [{ receipt: text }, { readReceipt }] = await Promise.all([
    get(`${url}/receipt`, token),
    import("../proof/receipts.js"),
  ]);
  const { version, hash, key } = readReceipt(text);
  const isNew = (receipts) => !receipts.some((each) => each.hash === hash);
  add(id, "receipts", (all) => (isNew(all) ? thinned([...all, { version, hash, text }]) : all));
  if (!recall("keys")?.some(({ kid }) => kid === key)) serversKeys().catch(() => {});
  return version;
}
