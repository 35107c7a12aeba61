// Turns what a person has entered, the draft, into the value that the API takes.
// A draft outlives the view that it was begun in, so each read drops what is no longer on offer.

import { randomText } from "../lib/api.js";
import { count, range, span } from "../lib/words.js";

/** What a person must put right before sending. `field` is the dotted path of the answer. */
class Unfinished extends Error {}

/** The option in the draft, or else the default, or else the one that stands for nothing. */
export function chosenOption({ options, initial }, draft) {
  const keys = [draft?.key, JSON.stringify(initial), "null"];
  return keys.map((key) => options.find((option) => option.key === key)).find(Boolean);
}

export const pickedOptions = ({ options }, draft) =>
  asList(draft).flatMap((key) => options.filter((option) => option.key === key));

export const itemsOf = ({ least, most }, draft) =>
  range(Math.min(most, Math.max(least, asList(draft).length))).map((at) => asList(draft)[at]);

export const sharesOf = ({ shares }, draft) =>
  shares.map((share) => ({ ...share, points: Math.min(draft?.[share.name] ?? 0, share.maximum) }));

export const asList = (draft) => (Array.isArray(draft) ? draft : []);

const typedIn = (draft) => draft?.typed ?? "";

function number({ minimum = -Infinity, maximum = Infinity, isWhole }, draft) {
  if (typedIn(draft) === "") return undefined;
  const value = Number(draft.typed);
  if (value >= minimum && value <= maximum && (!isWhole || Number.isInteger(value))) return value;
  const from = minimum > -Infinity ? ` from ${minimum}` : "";
  const to = maximum < Infinity ? ` up to ${maximum}` : "";
  throw new Unfinished(`Give a ${isWhole ? "whole " : ""}number${from}${to}.`);
}

function answerOfPart(part, draft) {
  try {
    return answerOf(part, draft);
  } catch (problem) {
    problem.field = [part.name, problem.field].filter(Boolean).join(".");
    throw problem;
  }
}

const READERS = {
  fixed: (field) => field.value,
  entropy: randomText,
  number,
  version: number,
  text: (_, draft) => typedIn(draft).trim() || undefined,
  strokes: (_, draft) => (asList(draft).length ? draft : undefined),

  choice(field, draft) {
    const option = chosenOption(field, draft);
    return option?.field ? answerOf(option.field, draft?.[option.key]) : option?.value;
  },

  picks(field, draft) {
    const { length } = pickedOptions(field, draft);
    if (!length && !field.required) return undefined;
    if (length < field.least || length > field.most) {
      throw new Unfinished(`Pick ${span(field.least, field.most)}.`);
    }
    return pickedOptions(field, draft).map((option) => option.value);
  },

  list(field, draft) {
    if (!asList(draft).length && !field.required) return undefined;
    return itemsOf(field, draft).map((item) => answerOf(field.item, item));
  },

  budget(field, draft) {
    const spent = sharesOf(field, draft).filter((share) => share.points);
    if (spent.reduce((sum, share) => sum + share.points, 0) !== field.total) {
      throw new Unfinished(`Share out exactly ${count(field.total, "point")}.`);
    }
    return Object.fromEntries(spent.map((share) => [share.name, share.points]));
  },

  group(field, draft) {
    if (draft === undefined && !field.required) return undefined;
    return Object.fromEntries(
      field.fields.map((part) => [part.name, answerOfPart(part, draft?.[part.name])]),
    );
  },
};

/** Throws, with a sentence for the player, if something needed is missing. */
export function answerOf(field, draft) {
  const answer = READERS[field.kind](field, draft);
  if (answer !== undefined || !field.required) return answer;
  if (field.nullable) return null;
  throw new Unfinished(field.kind === "choice" ? "Choose one." : "This needs an answer.");
}
