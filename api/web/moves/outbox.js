// Moves on their way to the server. They go in order, once each, and also across a reload.

import { Problem, postKeyed, randomText, sleep } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";

const RETRY_MS = 2_000;
const STALE = 412;
const MOVED_ON = "This did not arrive, and the table has moved on. Send it again if it still fits.";

/**
 * Each letter is `{ id, offer, command, draft, version }`, where `id` is its idempotency key and
 * `version` is the table's when it was written. It gets `landedAt` with the server's answer.
 * `onLanded` does not hear of a move that an earlier visit made, and whose answer alone comes now.
 */
export class Outbox {
  /** How long the server last took to answer. */
  roundTripMs = 1_000;
  #isRunning = false;
  #isStopped = false;
  #leftOver;
  #firstShown;

  constructor({ url, token, prefix, onChange, onLanded, onRefused }) {
    Object.assign(this, { url, token, onChange, onLanded, onRefused, key: `${prefix}:outbox` });
    this.letters = (recall(this.key) ?? []).map((letter) => ({ ...letter, isLate: true }));
    this.#leftOver = [...this.letters];
  }

  /** What is left stays in storage, for this player's next visit. */
  stop() {
    this.#isStopped = true;
  }

  /** A move is on its way until the page shows it. */
  dropShown(version) {
    this.#firstShown ??= version;
    this.letters = this.letters.filter(({ landedAt }) => !(landedAt <= version));
  }

  add({ key, action }, command, draft, version) {
    const last = this.letters.at(-1);
    const room = action.schema.properties.strokes?.maxItems;
    const strokes = last?.offer.key === key && !last.isTried && last.command.strokes;
    // Strokes come faster than a slow connection carries them, so those that wait go together.
    if (strokes && strokes.length + command.strokes.length <= room) {
      last.draft = { strokes: [...strokes, ...command.strokes] };
      last.command = { ...command, ...last.draft };
    } else this.letters.push({ id: randomText(), offer: { key, action }, command, draft, version });
    this.#save();
    this.deliver();
  }

  async deliver() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    for (let letter; !this.#isStopped && (letter = this.#waiting()[0]);) await this.#try(letter);
    this.#isRunning = false;
  }

  async #try(letter) {
    letter.isTried = true;
    // A late move must not land in a later round. If it landed before, its key gets the answer.
    const conditions = letter.isLate ? { "If-Match": `"${letter.version}"` } : {};
    const [path, began] = [`${this.url}/commands`, performance.now()];
    try {
      const reply = await postKeyed(path, this.token, letter.command, letter.id, conditions);
      if (this.#isStopped) return;
      this.roundTripMs = performance.now() - began;
      letter.landedAt = reply.version;
      const wasMadeBefore = this.#leftOver.includes(letter) && reply.version <= this.#firstShown;
      if (!wasMadeBefore) this.onLanded(letter);
    } catch (problem) {
      if (this.#isStopped) return;
      letter.isLate = true;
      if (problem.isPassing) return sleep(problem.retryAfter * 1000 || RETRY_MS);
      this.letters = this.letters.filter((each) => each !== letter);
      this.onRefused(letter, problem.status === STALE ? new Problem(STALE, MOVED_ON) : problem);
    }
    this.#save();
  }

  #waiting() {
    return this.letters.filter((letter) => !letter.landedAt);
  }

  #save() {
    remember(this.key, this.#waiting().length ? this.#waiting() : undefined);
    this.onChange();
  }
}
