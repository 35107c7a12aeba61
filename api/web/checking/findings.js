// Checks an export against what this device kept, and puts the result in a player's words.

import { count, listing } from "../lib/words.js";
import { evidenceOf, serversKeys } from "./evidence.js";

const FLAWS = {
  changed: "Part of the record was changed after it was written.",
  rewritten: "This is not the record that was signed or shown during play. It has been rewritten.",
  backdated: "Something was put in later, and dated as if it had happened earlier.",
  cut: "The end of the game has been cut off.",
  other_session: "The record, or a receipt for it, belongs to a different game.",
  words_changed: "Somebody’s words are not those that they wrote.",
  words_missing: "A passage is gone, and the record does not say that anyone removed it.",
  chance_changed: "A roll or a card is not the one that the shuffle gave.",
  chance_steered: "The shuffle was tampered with, so somebody could have chosen the deal.",
  entropy_dropped: "Your share of the shuffle arrived and was left out, so the deal may be chosen.",
  bad_signature: "A signature is not this server’s.",
};

const sure = (text) => ({ isSure: true, text });
const caveat = (text) => ({ isSure: false, text });

/** Gives the checker's report, and the `evidence` that it was held against. */
export async function examine(file, { id, onProgress }) {
  const [{ check, readExport }, { readReceipt }] = await Promise.all([
    import("../proof/check.js"),
    import("../proof/receipts.js"),
  ]);
  const log = await readExport(file);
  const evidence = evidenceOf(id ?? log.id);
  const receipts = evidence.receipts.map(({ text }) => text);
  const known = await serversKeys();
  // Another server's export is signed with a key that this one cannot vouch for or deny.
  const signer = readReceipt(log.receipt)?.key;
  const isFromHere = id || receipts.length > 0 || known.keys.some(({ kid }) => kid === signer);
  const jwks = isFromHere ? known : undefined;
  const report = await check(log, { receipts, jwks, secret: evidence.secrets[0], onProgress });
  return { ...report, ...(report.ok && unlikeWhatWasSeen(log, id, evidence)), evidence, log };
}

function unlikeWhatWasSeen(log, id, { seen }) {
  if (id && log.id !== id) return { ok: false, code: "other_session", version: 1 };
  const differing = seen.find(({ version, hash }) => log.events[version - 1]?.hash !== hash);
  if (!differing) return {};
  const { version } = differing;
  return { ok: false, code: version > log.events.length ? "cut" : "rewritten", version };
}

export const flawIn = ({ code }) => FLAWS[code] ?? FLAWS.changed;

const isEnding = ({ topic }) => /\.GameEnded$|^table\.Abandoned$/.test(topic);

function aboutWitness({ evidence: { receipts, seen }, log }) {
  const versions = [...receipts, ...seen].map(({ version }) => version);
  if (!versions.length) {
    return caveat(
      "This device kept nothing from this game, so it cannot tell whether the server rewrote the whole record.",
    );
  }
  const end = log.events.find(isEnding).version;
  if (Math.min(...versions) >= end) {
    return caveat(
      "This device first saw the game after its end. Nothing has changed since, but it cannot speak for the play.",
    );
  }
  const by = receipts.length
    ? `, and the ${count(receipts.length, "signed receipt")} that it kept`
    : "";
  const reached = Math.max(...versions);
  const extent =
    reached < end ? `, for the first ${Math.floor((100 * reached) / end)}% of the game` : "";
  return sure(`It matches what this device was shown during play${by}${extent}.`);
}

function aboutShuffle({ evidence, entropy_from, entropy_missing, log }, nameOf) {
  if (!log.events.some(({ draws }) => draws.length)) return [sure("Nothing was left to chance.")];
  const names = (seats) => listing(seats.map(nameOf));
  const shares = evidence.secrets.length
    ? sure("Your own secret share went into the shuffle, so nobody could choose the deal.")
    : entropy_from.length
      ? caveat(
          `The shuffle has secret shares from ${names(entropy_from)}, and none from this device. If one of those is honest, nobody chose the deal.`,
        )
      : caveat(
          "No player put a secret share into the shuffle, so the server and the host together could have chosen the deal.",
        );
  return [
    sure("Every roll and card is the one that the shuffle gave."),
    shares,
    entropy_missing.length > 0 &&
      caveat(
        `The game began without the share from ${names(entropy_missing)}. Being offline at the start does that. Done on purpose, it swaps one deal for another.`,
      ),
  ];
}

const SIGNATURES = {
  ok: sure("This server signed it."),
  unsigned: caveat("It is not signed, so anyone could have made this file."),
  unchecked: caveat(
    "Its signature is another server’s, or made up. Check it on the server where it was played.",
  ),
};

/** What a report that found no flaw does and does not show. `names` are the seats', if known. */
export function findingsOf(report, names = []) {
  const { deletions, amendments, signature } = report;
  const nameOf = (seat) => (names[seat] ? `\u2068${names[seat]}\u2069` : `player ${seat + 1}`);
  return [
    sure(`All ${count(report.head.version, "event")} fit together, from the first to the last.`),
    aboutWitness(report),
    sure("Every passage matches its seal in the record."),
    deletions.length > 0 &&
      caveat(
        `Words were struck or erased in ${count(deletions.length, "passage")}. Strikes are anonymous, so only your table can say whether one of you asked for it.`,
      ),
    amendments.length > 0 &&
      caveat(
        `Words were amended in ${count(amendments.length, "passage")}. The recap’s log marks where.`,
      ),
    ...aboutShuffle(report, nameOf),
    SIGNATURES[signature],
  ].filter(Boolean);
}
