// What this device remembers. Where storage is barred or full, memory lasts as long as the page.

const PREFIX = "tabletale:";
const unsaved = new Map();

export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Remembering `undefined` forgets. */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

const keysFrom = (start) =>
  [...new Set([...savedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(start));

export const recallAll = (start) => keysFrom(start).map(recall).filter(Boolean);

export function forgetAll(start) {
  for (const key of keysFrom(start)) remember(key, undefined);
}

export function moveAll(start, newStart) {
  for (const key of keysFrom(start)) {
    remember(newStart + key.slice(start.length), recall(key));
    remember(key, undefined);
  }
}

function savedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
