// Every passage is the one that was written, or the log says where it went.

import { Flaw } from "./flaw.js";
import { digestOf } from "./hashes.js";

const REFERENCE = /⟦([0-9a-f]{64})(?::\d+)?⟧/g;
const DELETIONS = ["table.WordsStruck", "table.WordsErased"];
const SALT_LENGTH = 32;

const isTrue = ({ digest, salt, text }) =>
  typeof text === "string" && salt.length === SALT_LENGTH && digestOf(salt + text) === digest;

export function wordsCheck() {
  const missing = [];
  const deleted = new Set();
  const amended = new Set();
  return {
    see(version, { topic, data, command, words }) {
      if (DELETIONS.includes(topic)) data.digests.forEach((digest) => deleted.add(digest));
      if (topic === "table.WordsAmended") amended.add(data.version);
      const brought = new Set(Array.from(JSON.stringify(command).matchAll(REFERENCE), (m) => m[1]));
      if (!words.every((each) => isTrue(each) && brought.has(each.digest))) {
        throw new Flaw(version, "words_changed", "a passage is not one that the command brought");
      }
      words.forEach((each) => brought.delete(each.digest));
      brought.forEach((digest) => missing.push({ version, digest }));
    },
    finish() {
      const lost = missing.find(({ digest }) => !deleted.has(digest));
      if (lost) {
        throw new Flaw(
          lost.version,
          "words_missing",
          "a passage is missing with no deletion logged",
        );
      }
    },
    findings: () => ({
      deletions: [...new Set(missing.map((each) => each.version))],
      amendments: [...amended].sort((a, b) => a - b),
    }),
  };
}
