// Checks an export as docs/replay-and-audit.md describes, trusting no verdict of the server.
// It has no game's rules, which only `tabletale verify` decides again.

import { chainCheck } from "./chain.js";
import { chanceCheck } from "./chance.js";
import { Flaw } from "./flaw.js";
import { isGenuine, readReceipt } from "./receipts.js";
import { wordsCheck } from "./words.js";

const FORMAT_VERSIONS = [1, 2];
const MOST_FILE_BYTES = 256 * 2 ** 20;
const EVENTS_BETWEEN_PAUSES = 200;
const MARKED_ENCODINGS = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** Its message is a sentence for a player. */
export class NotAnExport extends Error {}

/** Reads a dropped file, or any other Blob. */
export async function readExport(file) {
  if (file.size > MOST_FILE_BYTES) {
    throw new NotAnExport("That file is too large to check here. `tabletale verify` may take it.");
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = MARKED_ENCODINGS[bytes.subarray(0, 2).join()] ?? "utf-8";
  let log;
  try {
    log = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new NotAnExport("That file is not an export, or it was cut short.");
  }
  if (log?.format !== "tabletale-export") throw new NotAnExport("That file is not an export.");
  if (!FORMAT_VERSIONS.includes(log.format_version)) {
    throw new NotAnExport("That export is from a newer Tabletale than this one.");
  }
  const hasNames = [log.id, log.game, log.seed].every((each) => typeof each === "string");
  if (!hasNames || !Array.isArray(log.events) || !Number.isInteger(log.head?.version)) {
    throw new NotAnExport("Parts of that export are missing.");
  }
  return log;
}

function checkSignatures(log, receipts, jwks) {
  const end = Math.max(log.events.length, 1);
  for (const text of [...receipts, ...(log.receipt == null ? [] : [log.receipt])]) {
    if (!readReceipt(text) || (jwks && !isGenuine(text, jwks))) {
      throw new Flaw(end, "bad_signature", "a receipt was not signed by this server");
    }
  }
  if (log.receipt == null) return "unsigned";
  const { session, game, version, hash } = readReceipt(log.receipt);
  const isOfHead = version === log.head.version && hash === log.head.hash;
  if (!isOfHead || session !== log.id || game !== log.game) {
    throw new Flaw(end, "rewritten", "the log is not the one that the export was signed for");
  }
  return jwks ? "ok" : "unchecked";
}

/**
 * Gives the fields of the server's audit, with `rules` skipped, and the first flaw's `code`.
 *
 * `receipts` are those kept from play, and `secret` is what this seat committed to. With no `jwks`,
 * no signature is checked. `onProgress` hears the share that is done.
 */
export async function check(log, { receipts = [], jwks, secret, onProgress } = {}) {
  const heads = receipts.map(readReceipt).filter(Boolean);
  const checks = {
    chain: chainCheck(log, heads),
    words: wordsCheck(),
    chance: chanceCheck(log.seed, secret),
  };
  const flaws = {};
  const attempt = (name, version, step) => {
    try {
      return flaws[name] ? undefined : step();
    } catch (error) {
      flaws[name] =
        error instanceof Flaw ? error : new Flaw(version, "changed", "the event is malformed");
    }
  };

  const last = log.events.length;
  for (let version = 1; version <= last; version++) {
    for (const [name, each] of Object.entries(checks)) {
      attempt(name, version, () => each.see(version, log.events[version - 1]));
    }
    if (version % EVENTS_BETWEEN_PAUSES === 0) {
      onProgress?.(version / last);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  for (const [name, each] of Object.entries(checks)) attempt(name, last, () => each.finish(last));
  const signature = attempt("signature", last, () => checkSignatures(log, receipts, jwks));

  const [first] = Object.values(flaws).sort((a, b) => a.version - b.version);
  const own = readReceipt(log.receipt);
  const passed = signature && !flaws.chain ? [...heads, ...(own ? [own] : [])] : [];
  return {
    ok: !first,
    ...Object.fromEntries(Object.keys(checks).map((name) => [name, flaws[name] ? "failed" : "ok"])),
    rules: "skipped",
    head: log.head,
    version: first?.version ?? null,
    code: first?.code ?? null,
    problem: first?.message ?? null,
    signature: signature ?? "failed",
    signed_by: signature === "ok" ? own.key : null,
    receipts: passed
      .map(({ version, hash, iat, key }) => ({ version, hash, iat, key }))
      .sort((a, b) => a.version - b.version),
    ...checks.words.findings(),
    ...checks.chance.findings(),
    ...(flaws.chance && { entropy_from: [] }),
  };
}
