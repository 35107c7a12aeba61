// What this device remembers. Where storage is barred or full, memory lasts as long as the page.

import { useState } from "./html.js";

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

export function forgetAll(start) {
  for (const key of [...savedKeys(), ...unsaved.keys()]) {
    if (key.startsWith(start)) remember(key, undefined);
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

/** State that outlives a reload. With no key it does not. */
export function useRemembered(key) {
  const [value, setValue] = useState(() => (key ? recall(key) : undefined));
  const change = (next) => {
    if (key) remember(key, next);
    setValue(next);
  };
  return [value, change];
}
