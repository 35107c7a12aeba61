// One player's view and events, kept up to date across dropped connections.

import { immutableJSONPatch } from "../vendor/immutable-json-patch/immutableJSONPatch.js";
import { allEvents, get, post } from "./api.js";
import { Lease } from "./connections.js";
import { changesWords } from "./events.js";
import { useEffect, useMemo } from "./html.js";
import { listen } from "./stream.js";
import { useRedraw } from "./tasks.js";

const TOKEN_ENDED = [401, 403, 404];
const LONGEST_WAIT_MS = 5_000;
const SIGNS_OF_USE = ["focus", "pointerdown", "pageshow", "online", "visibilitychange"];

export const isTokenEnded = (problem) => TOKEN_ENDED.includes(problem?.status);

/** Whether the log no longer has this event, as after a restore or a failover. */
const showsLost = ({ name, data }, { version, hash }) =>
  (name === "view" && data.version < version) ||
  (name === "message" && data.version === version && data.hash !== hash);

class Follower {
  /**
   * What the page shows: a view, and the events up to its version. `connection` is connecting,
   * live, lost or refused.
   */
  state = { view: null, events: [], connection: "connecting" };
  #view;
  #viewedAt;
  /** Undefined until they are read, and again once they no longer hold. */
  #events;
  #lease;
  #wake;
  #leaving = new AbortController();

  constructor(url, token, onChange) {
    Object.assign(this, { url, token, onChange });
  }

  stop() {
    this.#leaving.abort();
    this.#lease.end();
  }

  async follow() {
    const { signal } = this.#leaving;
    this.#lease = new Lease();
    for (const sign of SIGNS_OF_USE) addEventListener(sign, () => this.#hurry(), { signal });
    for (let failures = 0; !signal.aborted; failures++) {
      const lease = this.#lease;
      try {
        await this.#listen(lease, () => (failures = 0));
      } catch (problem) {
        if (isTokenEnded(problem)) return this.#change({ connection: "refused" });
      }
      const isPolling = lease.signal.aborted;
      if (!isPolling || failures) this.#change({ connection: "lost" });
      if (lease !== this.#lease) continue;
      await new Promise((wake) => {
        this.#wake = wake;
        setTimeout(wake, Math.min(isPolling ? Infinity : 250 * 2 ** failures, LONGEST_WAIT_MS));
      });
    }
  }

  /** A tab that is in use gets its stream back, and does not wait to reconnect. */
  #hurry() {
    if (document.hidden) return;
    if (this.#lease.signal.aborted) this.#lease = new Lease();
    this.#wake?.();
  }

  /** Without a lease it only catches up. */
  async #listen(lease, onHeard) {
    const follows = !lease.signal.aborted;
    this.#events ??= await allEvents(this.url, this.token);
    // The last event held is asked for again, to learn whether the log still has it.
    const last = this.#events.at(-1);
    const stream = `${this.url}/stream?views=true&after=${last.version - 1}&follow=${follows}`;
    for await (const batch of listen(
      stream,
      this.token,
      (follows ? lease : this.#leaving).signal,
    )) {
      if (batch.some((message) => showsLost(message, last))) {
        this.#events = undefined;
        return;
      }
      for (const message of batch) this.#take(message);
      const isNews = ({ name, data }) => name === "message" && data.version > last.version;
      if (batch.filter(isNews).some(({ data }) => changesWords(data))) {
        this.#events = undefined;
        this.#events = await allEvents(this.url, this.token);
      }
      if (batch.length) this.#show();
      onHeard();
    }
  }

  #take({ name, data }) {
    if (name === "view" || name === "patch") {
      this.#view = name === "view" ? data : immutableJSONPatch(this.#view, data);
      this.#viewedAt = performance.now();
    } else if (data.version > this.#events.length) this.#events.push(data);
  }

  /** A move's events and its view appear together. */
  #show() {
    const view = this.#view;
    if (!view || view.version > this.#events.length) return;
    const events = this.#events.slice(0, view.version);
    this.#change({ view, events, viewedAt: this.#viewedAt, connection: "live" });
  }

  #change(changes) {
    this.state = { ...this.state, ...changes };
    if (!this.#leaving.signal.aborted) this.onChange();
  }
}

export function useLive(url, token) {
  const redraw = useRedraw();
  const follower = useMemo(() => new Follower(url, token, redraw), [url, token]);
  useEffect(() => {
    follower.follow();
    return () => follower.stop();
  }, [follower]);
  return { ...follower.state, send: (command) => post(`${url}/commands`, token, command) };
}
