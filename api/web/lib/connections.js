// Shares out a browser's connections among its tabs. Over HTTP/1.1 it has six for each server, and
// a stream holds one for good, so only the newest few streams stay open. The others must poll.

import { randomText } from "./api.js";

const MOST_STREAMS = 4;

/** The right to keep one stream open. `signal` aborts when newer streams have taken it away. */
export class Lease {
  #id = randomText();
  #channel = new BroadcastChannel("tabletale:streams");
  #newer = new Set();
  #ending = new AbortController();
  signal = this.#ending.signal;

  constructor() {
    this.#channel.onmessage = ({ data: { id, isOpen } }) => {
      if (isOpen) this.#newer.add(id);
      else this.#newer.delete(id);
      if (this.#newer.size >= MOST_STREAMS) this.end();
    };
    this.#channel.postMessage({ id: this.#id, isOpen: true });
    addEventListener("pagehide", () => this.end(), { signal: this.signal });
  }

  end() {
    if (this.signal.aborted) return;
    this.#ending.abort();
    this.#channel.postMessage({ id: this.#id, isOpen: false });
    this.#channel.close();
  }
}
