// `crypto.subtle` exists only on HTTPS and localhost, so a table on a home network has none.

import { sha256 } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex } from "../vendor/noble-hashes/utils.js";

const encoder = new TextEncoder();

export const utf8 = (text) => encoder.encode(text);

/** The SHA-256 of a text, in hex. */
export const digestOf = (text) => bytesToHex(sha256(utf8(text)));

/** A secret to reveal after the start, and the `entropy_commitment` to create or join with. */
export function newEntropy() {
  const secret = bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
  return { secret, commitment: digestOf(secret) };
}
