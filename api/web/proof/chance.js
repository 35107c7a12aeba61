// Every roll and draw is the one that the seed and the seats' entropy give.

import { hmac } from "../vendor/noble-hashes/hmac.js";
import { sha256 } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex } from "../vendor/noble-hashes/utils.js";
import { Flaw } from "./flaw.js";
import { digestOf, utf8 } from "./hashes.js";

const SPAN = 2n ** 256n;
const BRING_ENTROPY = ["SessionOpened", "SeatTaken", "GameStarted", "RevealsOpened"];

const entropyOf = (secret) => digestOf(`reveal:${secret}`);

function indexOf(key, number, options) {
  const bound = BigInt(options);
  for (let attempt = 0; ; attempt++) {
    const value = BigInt(`0x${bytesToHex(hmac(sha256, key, utf8(`${number}:${attempt}`)))}`);
    if (value < SPAN - (SPAN % bound)) return Number(value % bound);
  }
}

/** JavaScript sorts by UTF-16 unit, and UTF-8 sorts as code points do. */
function byCodePoint(a, b) {
  const [first, second] = [a, b].map((card) => bytesToHex(utf8(card)));
  return first < second ? -1 : Number(first > second);
}

function afterDrawing(piles, { data, draws }, version) {
  const deck = data.deck ?? "main";
  if (data.type === "DeckShuffled") {
    return new Map(piles).set(deck, [...data.cards].sort(byCodePoint));
  }
  if (data.type !== "CardDrawn" && !(draws.length && "card" in data && piles.has(deck))) {
    return piles;
  }
  const pile = piles.get(deck);
  const { of, index } = draws.at(-1);
  if (of !== pile.length || pile[index] !== data.card) {
    throw new Flaw(version, "chance_changed", "the card is not the one that the seed gives");
  }
  const left = pile.filter((card) => card !== data.card);
  return new Map(piles).set(deck, left);
}

/** `secret` is this seat's own entropy, which must have counted. */
export function chanceCheck(seed, secret) {
  const parts = [seed];
  const revealed = new Map();
  const pilesAt = [new Map()];
  let stage = "open"; // Then "revealing" if any seat committed, and then "fixed".
  let commitments = [];
  let counted = [];
  let missing = [];
  let number = 0;
  let key;
  let startedAt;

  function gatherEntropy(version, { topic, data, command }) {
    const type = topic.startsWith("table.") && topic.slice("table.".length);
    const onlyWhile = (wanted) => {
      if (stage !== wanted) {
        throw new Flaw(version, "chance_steered", "entropy came after it could be chosen to suit");
      }
    };
    if (BRING_ENTROPY.includes(type) && data.entropy) {
      onlyWhile("open");
      parts.push(data.entropy);
    }
    if (type === "RevealsOpened") {
      onlyWhile("open");
      [stage, commitments] = ["revealing", data.commitments];
    } else if (type === "EntropyRevealed") {
      onlyWhile("revealing");
      const text = command.data.entropy;
      if (commitments[data.seat] !== digestOf(text) || data.entropy !== entropyOf(text)) {
        throw new Flaw(version, "chance_steered", "the entropy is not what that seat committed to");
      }
      revealed.set(data.seat, data.entropy);
    } else if (type === "RevealsClosed") {
      onlyWhile("revealing");
      stage = "fixed";
      counted = [...revealed.keys()].sort((a, b) => a - b);
      missing = [...commitments.keys()].filter((seat) => commitments[seat] && !revealed.has(seat));
      parts.push(...counted.map((seat) => revealed.get(seat)));
    } else if (type === "GameStarted") {
      startedAt = version;
    }
  }

  function checkDraws(version, { data, draws }) {
    for (const { of, index } of draws) {
      if (stage === "revealing") {
        throw new Flaw(version, "chance_steered", "a draw was made before the reveals were closed");
      }
      stage = "fixed";
      key ??= sha256(utf8(parts.join(":")));
      if (indexOf(key, number++, of) !== index) {
        throw new Flaw(version, "chance_changed", "a draw is not the one that the seed gives");
      }
    }
    const isThrown = ({ of, index }, die) => of === data.sides && index + 1 === data.faces[die];
    if (
      data.type === "DiceRolled" &&
      !(draws.length === data.faces.length && draws.every(isThrown))
    ) {
      throw new Flaw(version, "chance_changed", "the dice are not those that the seed gives");
    }
  }

  return {
    see(version, event) {
      if (version === 1 && event.data.commitment !== digestOf(seed)) {
        throw new Flaw(1, "chance_changed", "the seed is not the one that was committed to");
      }
      gatherEntropy(version, event);
      checkDraws(version, event);
      const piles = pilesAt.at(event.topic === "table.Rewound" ? event.data.version : -1);
      pilesAt.push(afterDrawing(piles, event, version));
    },
    finish(last) {
      if (secret && !counted.some((seat) => revealed.get(seat) === entropyOf(secret))) {
        throw new Flaw(startedAt ?? last, "entropy_dropped", "your entropy did not count");
      }
    },
    findings: () => ({ entropy_from: counted, entropy_missing: missing }),
  };
}
