// A receipt is a session's head, signed as a compact JWS with Ed25519.

import * as ed25519 from "../vendor/noble-ed25519/index.js";
import { sha512 } from "../vendor/noble-hashes/sha2.js";
import { utf8 } from "./hashes.js";

ed25519.hashes.sha512 = sha512;

const bytesOf = (base64url) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt());

const jsonOf = (base64url) => JSON.parse(new TextDecoder().decode(bytesOf(base64url)));

/** `{session, game, version, hash, iat, key}`, whether or not it is genuine. Null if unreadable. */
export function readReceipt(text) {
  try {
    const [header, payload, ...signature] = text.split(".");
    const { session, game, version, hash, iat } = jsonOf(payload);
    const isWhole = signature.length === 1 && [version, iat].every(Number.isInteger);
    return isWhole ? { session, game, version, hash, iat, key: jsonOf(header).kid } : null;
  } catch {
    return null;
  }
}

/** Whether one of the keys signed it. */
export function isGenuine(text, jwks) {
  try {
    const [header, payload, signature] = text.split(".");
    const { alg, kid } = jsonOf(header);
    const { x } = jwks.keys.find((key) => key.kid === kid && key.crv === "Ed25519");
    const signed = utf8(`${header}.${payload}`);
    return (
      ["EdDSA", "Ed25519"].includes(alg) &&
      ed25519.verify(bytesOf(signature), signed, bytesOf(x), { zip215: false })
    );
  } catch {
    return false;
  }
}
