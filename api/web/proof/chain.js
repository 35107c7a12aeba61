// No event was changed, dropped, moved or added, and the log is the one that was seen in play.

import { Flaw } from "./flaw.js";
import { digestOf } from "./hashes.js";

const CLOCK_SLACK_SECONDS = 300;

/** RFC 8785. An object would put keys that spell numbers first, so the text is built by hand. */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}

/** `heads` are what the receipts from play say. */
export function chainCheck(log, heads) {
  let previous = "0".repeat(64);
  let lastSigned = 0;
  let hasEnded = false;
  return {
    see(version, { salt, hash, words, ...record }) {
      previous = digestOf(previous + salt + canonical(record));
      if (record.version !== version || hash !== previous) {
        throw new Flaw(version, "changed", "the event is out of place or does not match its hash");
      }
      const isElsewhere = ({ session, game }) => session !== log.id || game !== log.game;
      if (version === 1 && [record.data, ...heads].some(isElsewhere)) {
        throw new Flaw(
          1,
          "other_session",
          "the file, its log and its receipts are not of one game",
        );
      }
      if (!(Date.parse(record.at) / 1000 >= lastSigned - CLOCK_SLACK_SECONDS)) {
        throw new Flaw(version, "backdated", "the event is dated before a receipt that lacks it");
      }
      for (const head of heads.filter((each) => Math.max(each.version, 1) === version)) {
        if (head.hash !== hash) {
          throw new Flaw(version, "rewritten", "the event’s hash is not the one in the receipt");
        }
        lastSigned = Math.max(lastSigned, head.iat);
      }
      hasEnded ||= [`${log.game}.GameEnded`, "table.Abandoned"].includes(record.topic);
    },
    finish(last) {
      if (!hasEnded || [log.head, ...heads].some((head) => head.version > last)) {
        throw new Flaw(last + 1, "cut", "the log stops too soon");
      }
      if (log.head.version !== last || log.head.hash !== previous) {
        throw new Flaw(last, "changed", "the last event is not the log’s head");
      }
    },
  };
}
