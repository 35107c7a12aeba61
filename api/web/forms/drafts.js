// What a person has entered in a form, whatever its shape. Typed text is `{ typed }`.

const isTree = (draft) => typeof draft === "object" && draft !== null;

const isStrokes = (draft) => Array.isArray(draft) && draft.some((item) => item?.points);

/** Each piece of text in it. */
export function wordsIn(draft) {
  if (!isTree(draft)) return [];
  if (typeof draft.typed === "string") return [draft.typed.trim()].filter(Boolean);
  return Object.values(draft).flatMap(wordsIn);
}

const holdsStrokes = (draft) =>
  isStrokes(draft) || (isTree(draft) && Object.values(draft).some(holdsStrokes));

/** Whether there are words or strokes in it, which would be a loss to throw away. */
export const holdsWork = (draft) => wordsIn(draft).length > 0 || holdsStrokes(draft);

/** Both drafts' words and strokes, in order. Where they chose differently, the later one stands. */
export function joined(earlier, later) {
  if (!isTree(earlier) || !isTree(later)) return later ?? earlier;
  if (isStrokes(earlier)) return [...earlier, ...later];
  if ("typed" in earlier) return { typed: wordsIn([earlier, later]).join(" ") };
  if (Array.isArray(earlier) && !holdsWork(earlier)) return later;
  const both = Object.keys({ ...earlier, ...later }).map((key) => [
    key,
    joined(earlier[key], later[key]),
  ]);
  return Array.isArray(earlier) ? both.map(([, part]) => part) : Object.fromEntries(both);
}

/** What is left of a draft that was typed on while `sent`, an earlier state of it, was on its way. */
export function typedSince(sent, draft) {
  if (!isTree(sent) || !isTree(draft) || Array.isArray(draft)) return draft;
  if (typeof sent.typed === "string" && draft.typed?.startsWith(sent.typed)) {
    const rest = draft.typed.slice(sent.typed.length);
    const isOneWord = /[\p{L}\p{N}]$/u.test(sent.typed) && /^[\p{L}\p{N}]/u.test(rest);
    return isOneWord ? draft : { typed: rest.trimStart() };
  }
  return Object.fromEntries(
    Object.entries(draft).map(([name, part]) => [name, typedSince(sent[name], part)]),
  );
}
