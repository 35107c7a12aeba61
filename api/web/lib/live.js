// One player's view and events, kept up to date across dropped connections.

import { allEvents, get, post, sleep } from "./api.js";
import { useEffect, useMemo, useState } from "./html.js";
import { listen } from "./stream.js";

const DELETIONS = ["WordsStruck", "WordsErased"];
const TOKEN_ENDED = [401, 403, 404];
const LONGEST_WAIT_MS = 5_000;

class Follower {
  /** `connection` is connecting, live, lost or refused. */
  state = { view: null, events: [], connection: "connecting" };
  #leaving = new AbortController();
  #hasDeletedWords = false;

  constructor(url, token, onChange) {
    Object.assign(this, { url, token, onChange });
  }

  stop() {
    this.#leaving.abort();
  }

  async follow() {
    const { signal } = this.#leaving;
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        if (!this.state.view) await this.#readAll();
        const stream = `${this.url}/stream?after=${this.state.events.length}`;
        for await (const batch of listen(stream, this.token, signal)) {
          await this.#take(batch);
          failures = 0;
        }
      } catch (problem) {
        if (TOKEN_ENDED.includes(problem.status)) return this.#change({ connection: "refused" });
      }
      this.#change({ connection: "lost" });
      await sleep(Math.min(250 * 2 ** failures, LONGEST_WAIT_MS));
    }
  }

  async #readAll() {
    const events = await allEvents(this.url, this.token);
    const view = await get(this.url, this.token);
    this.#hasDeletedWords = false;
    this.#change({ events, view, viewedAt: performance.now() });
  }

  async #take(batch) {
    const news = batch.filter((event) => event.version > this.state.events.length);
    this.#hasDeletedWords ||= news.some((event) => DELETIONS.includes(event.data.type));
    if (this.#hasDeletedWords) await this.#readAll();
    else if (news.length) {
      // A failure here leaves the events untaken, so the next connection brings them again.
      const isBehind = news.at(-1).version > this.state.view.version;
      const fresh = isBehind && { view: await get(this.url, this.token) };
      const events = [...this.state.events, ...news];
      this.#change({ events, ...(fresh && { ...fresh, viewedAt: performance.now() }) });
    }
    if (this.state.connection !== "live") this.#change({ connection: "live" });
  }

  #change(changes) {
    this.state = { ...this.state, ...changes };
    if (!this.#leaving.signal.aborted) this.onChange();
  }
}

export function useLive(url, token) {
  const [, redraw] = useState();
  const follower = useMemo(() => new Follower(url, token, () => redraw({})), [url, token]);
  useEffect(() => {
    follower.follow();
    return () => follower.stop();
  }, [follower]);
  return { ...follower.state, send: (command) => post(`${url}/commands`, token, command) };
}
