// Where each action is shown, and an identity for it that lasts from one view to the next.

import { useMemo, useRef } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";

const HOMES = {
  narrate: "story",
  vote: "moves",
  return_to_seat: "moves",
  resume: "banner",
  start: "lobby",
  add_bot: "lobby",
  rewind: "event",
  strike: "event",
  x_card: "signals",
  pause: "signals",
  fast_forward: "signals",
  traffic_light: "signals",
  add_line: "limits",
  add_veil: "limits",
  set_rating: "limits",
};

const homeOf = ({ type, kind }) => HOMES[type] ?? (kind === "table" ? "menu" : "moves");

export const actionsIn = (view, home) => view.actions.filter((action) => homeOf(action) === home);

/** What tells an action from others of its type: its label, and the values that it has settled. */
function markOf({ label, schema }) {
  const settled = Object.values(schema.properties).filter((field) => field.enum?.length === 1);
  return JSON.stringify([label, ...settled.map((field) => field.enum[0])]);
}

/**
 * Gives each action a slot among those of its type. An action takes the slot that last had its
 * mark, or else the first free one, so a draft survives both a new label and a new neighbour.
 */
function slotted(actions, marksByType) {
  const taken = new Set();
  const claim = (action, fits) => {
    const marks = (marksByType[action.type] ??= []);
    const free = (at) => !taken.has(`${action.type}:${at}`);
    const slot = [...marks, undefined].findIndex((mark, at) => free(at) && fits(mark));
    if (slot < 0) return undefined;
    marks[slot] = markOf(action);
    taken.add(`${action.type}:${slot}`);
    return `${action.type}:${slot}`;
  };
  const kept = actions.map((action) => claim(action, (mark) => mark === markOf(action)));
  return actions.map((action, at) => ({ ...action, key: kept[at] ?? claim(action, () => true) }));
}

/** One home's actions, each with a `key`, and then those that have been `withdrawn`. */
export function useOffers(view, home, drafts) {
  const seen = useRef(new Map());
  return useMemo(() => {
    const marksByType = recall(`${drafts}:slots`) ?? {};
    const open = slotted(actionsIn(view, home), marksByType);
    remember(`${drafts}:slots`, marksByType);
    for (const [key, action] of seen.current) seen.current.set(key, { ...action, withdrawn: true });
    for (const action of open) seen.current.set(action.key, action);
    return [...open, ...[...seen.current.values()].filter((action) => action.withdrawn)];
  }, [view]);
}
