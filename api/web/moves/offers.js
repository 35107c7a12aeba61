// A player's offers and their drafts. An offer is an action for as long as it stays on offer, so
// the same action in a later round is a new offer, with an empty draft.

import { holdsWork, joined } from "../forms/drafts.js";
import { randomText } from "../lib/api.js";
import { recall, recallAll, remember } from "../lib/storage.js";
import { homeOf } from "./homes.js";

const WITH_DRAFTS = ["moves", "composer", "ballot"];

function settledIn(action, name) {
  const choices = action.schema.properties[name]?.enum;
  return choices?.length === 1 ? JSON.stringify(choices[0]) : undefined;
}

/** A draft that was begun when a field had one choice stays on it once there are more. */
function keptToItsMatter({ action, draft }, next) {
  const opened = Object.keys(action.schema.properties).filter(
    (name) => settledIn(action, name) && !settledIn(next, name),
  );
  const choices = opened.map((name) => [name, { key: settledIn(action, name) }]);
  return opened.length ? { ...draft, ...Object.fromEntries(choices) } : draft;
}

/** Two actions are different matters if they have settled a field differently: two canvases. */
function isSameMatter(a, b) {
  const agrees = (name) => {
    const both = [settledIn(a, name), settledIn(b, name)];
    return both.includes(undefined) || both[0] === both[1];
  };
  return a.type === b.type && Object.keys(a.schema.properties).every(agrees);
}

/**
 * Each offer is `{ key, action, status, draft, problem }`. Its status is open, paused, or lapsed
 * once it has gone, and a lapsed offer is kept only while it holds words or strokes.
 */
export class Offers {
  #prefix;
  #view;

  constructor(prefix) {
    this.#prefix = prefix;
    this.all = recallAll(`${prefix}:offer:`);
  }

  in(home) {
    return this.all.filter((offer) => homeOf(offer.action) === home);
  }

  /** Matches the offers to a view's actions. */
  update(view, events) {
    if (view === this.#view) return;
    const missed = events.slice(this.#view?.version ?? recall(`${this.#prefix}:version`) ?? 0);
    // A round can end and the next offer the same action, with no view seen between the two.
    const isNewRound = missed.some(
      (event) => event.data.type === "TimerExpired" || (!this.#view && event.beat === "chapter"),
    );
    const goesOn = ({ status, action }) =>
      status !== "lapsed" && !(isNewRound && action.kind === "game");
    const unclaimed = new Set(this.all.filter(goesOn));
    const claim = (action, fits) => {
      const offer = [...unclaimed].find((each) => isSameMatter(each.action, action) && fits(each));
      unclaimed.delete(offer);
      return offer;
    };
    const actions = view.actions.filter((action) => WITH_DRAFTS.includes(homeOf(action)));
    const sameLabel = actions.map((it) => claim(it, ({ action }) => action.label === it.label));
    const open = actions.map((action, at) => {
      const offer = sameLabel[at] ?? claim(action, () => true) ?? { key: randomText() };
      if (offer.draft) offer.draft = keptToItsMatter(offer, action);
      return Object.assign(offer, { action, status: "open" });
    });
    const gone = this.all.filter((offer) => !open.includes(offer));
    for (const offer of gone) {
      // Free story belongs to no round.
      const waits = view.status === "paused" || offer.action.type === "narrate";
      offer.status = waits && goesOn(offer) ? "paused" : "lapsed";
    }
    const kept = gone.filter((offer) => offer.status === "paused" || holdsWork(offer.draft));
    this.all = [...kept, ...open];
    this.#view = view;
    for (const offer of [...gone, ...open]) if (offer.draft) this.#save(offer);
    remember(`${this.#prefix}:version`, view.version);
  }

  write(offer, draft) {
    Object.assign(offer, { draft, problem: undefined });
    this.#save(offer);
  }

  discard(offer) {
    this.write(offer, undefined);
    if (offer.status === "lapsed") this.all = this.all.filter((each) => each !== offer);
  }

  /** The open offer that could take over a lapsed one's draft. */
  successorOf({ action }) {
    return this.all.find((each) => each.status === "open" && isSameMatter(each.action, action));
  }

  /** Puts a draft into an offer, ahead of whatever has been written there since. */
  restore({ key, action }, draft, problem) {
    let offer = this.all.find((each) => each.key === key);
    if (!offer && !holdsWork(draft)) return;
    if (!offer) this.all.unshift((offer = { key, action, status: "lapsed" }));
    this.write(offer, joined(draft, offer.draft));
    offer.problem = problem;
  }

  #save({ key, action, status, draft }) {
    const isWanted = status === "lapsed" ? holdsWork(draft) : draft !== undefined;
    remember(`${this.#prefix}:offer:${key}`, isWanted ? { key, action, status, draft } : undefined);
  }
}
