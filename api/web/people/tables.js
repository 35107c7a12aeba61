// The person's tables, kept up to date on one connection, and the other places of this device.

import { AS_PERSON, get, sleep } from "../lib/api.js";
import { Lease } from "../lib/connections.js";
import { useEffect, useMemo } from "../lib/html.js";
import { isTokenEnded } from "../lib/live.js";
import { isShared, placeAt, places } from "../lib/places.js";
import { listen } from "../lib/stream.js";
import { useRedraw } from "../lib/tasks.js";
import { askWhoIAm, whoAmI } from "./person.js";
import { adoptSeats } from "./seats.js";

const PAGE = 50;
const RETRY_MS = 3_000;

const isSeatToken = (token) => token !== AS_PERSON;

/** A place with no person has no row in the list, so its view is read once, in that shape. */
async function describe({ id, url, game, title, status, tokens }) {
  const known = { id, game, title, status, names: [], isLocal: true };
  try {
    const view = await get(url, tokens.find(isSeatToken));
    const { title, status, your_move, deadline, you } = view;
    const names = view.seats.map(({ name }) => name);
    return { ...known, title, status, your_move, deadline, names, seat: you.seat };
  } catch (problem) {
    return { ...known, isGone: isTokenEnded(problem) && tokens.length === 1 };
  }
}

/** On a shared device, whose move it is could give a role away. */
function discreet(table) {
  const place = placeAt(table.id);
  return place && isShared(place) ? { ...table, your_move: false, deadline: null } : table;
}

const rank = ({ your_move, status, isGone }) =>
  your_move ? 0 : status !== "ended" && !isGone ? 1 : 2;

class TableList {
  isLoaded = false;
  isLost = false;
  /** The `after` of the page of older tables, or null. */
  next = null;
  #mine = new Map();
  #local = [];
  #position;
  #lease;
  #leaving = new AbortController();

  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Those that wait for the person come first, then those in play, each latest first. */
  get tables() {
    const mine = [...this.#mine.values()].filter(({ seat }) => seat !== null);
    const local = this.#local.filter(({ id }) => placeAt(id) && !mine.some((it) => it.id === id));
    return [...mine.sort((a, b) => b.position - a.position), ...local]
      .map(discreet)
      .sort((a, b) => rank(a) - rank(b));
  }

  stop() {
    this.#leaving.abort();
    this.#lease?.end();
  }

  async follow() {
    while (!this.#leaving.signal.aborted) {
      try {
        if (!this.isLoaded) await this.#load();
        if (this.#position === undefined) return;
        await this.#listen();
      } catch (problem) {
        this.isLost = problem.status !== 401 && !this.#lease?.signal.aborted;
        if (problem.status === 401) await this.#startAgain();
        this.onChange();
        if (!this.isLost && !this.isLoaded) continue;
      }
      await sleep(RETRY_MS);
    }
  }

  async loadOlder() {
    this.next = (await this.#page({ after: this.next })).next;
    this.onChange();
  }

  async #startAgain() {
    this.#mine.clear();
    [this.isLoaded, this.next, this.#position] = [false, null, undefined];
    await askWhoIAm().catch(() => (this.isLost = true));
  }

  async #load() {
    await whoAmI();
    await adoptSeats();
    if (await whoAmI()) {
      const { items, next } = await this.#page();
      [this.#position, this.next] = [items[0]?.position ?? 0, next];
      // A table that has waited longest must not be the one that is left off.
      for (let after = next; after !== null;) {
        after = (await this.#page({ after, your_move: true })).next;
      }
    }
    const apart = places().filter(({ tokens }) => tokens.some(isSeatToken));
    this.#local = await Promise.all(apart.map(describe));
    [this.isLoaded, this.isLost] = [true, false];
    this.onChange();
  }

  async #page(query) {
    const page = await get("v1/me/sessions", AS_PERSON, { limit: PAGE, ...query });
    for (const table of page.items) this.#take(table);
    return page;
  }

  /** A tab in the background that has lost its lease only catches up. */
  async #listen() {
    if (this.#leaving.signal.aborted) return;
    if (!this.#lease || (this.#lease.signal.aborted && document.hasFocus()))
      this.#lease = new Lease();
    const follows = !this.#lease.signal.aborted;
    const stream = `v1/me/stream?after=${this.#position}&follow=${follows}`;
    for await (const batch of listen(
      stream,
      AS_PERSON,
      (follows ? this.#lease : this.#leaving).signal,
    )) {
      for (const { id, data } of batch) {
        this.#take(data);
        this.#position = Number(id);
      }
      this.isLost = false;
      this.onChange();
    }
  }

  #take(table) {
    if (!(this.#mine.get(table.id)?.position > table.position)) this.#mine.set(table.id, table);
  }
}

export function useMyTables() {
  const redraw = useRedraw();
  const list = useMemo(() => new TableList(redraw), []);
  useEffect(() => {
    list.follow();
    return () => list.stop();
  }, []);
  return list;
}
