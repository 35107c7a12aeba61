// Server-sent events over fetch, since EventSource cannot send an Authorization header.

import { Problem, bearer } from "./api.js";

// The server speaks at least every 15 seconds, so this much silence is a dead connection.
const SILENCE_MS = 40_000;

const valueIn = (frame, name) => new RegExp(`(?:^|\n)${name}: ?([^\n]*)`).exec(frame)?.[1];

const messagesIn = (frames) =>
  frames
    .filter((frame) => valueIn(frame, "data"))
    .map((frame) => ({
      name: valueIn(frame, "event") ?? "message",
      id: valueIn(frame, "id"),
      data: JSON.parse(valueIn(frame, "data")),
    }));

/**
 * Gives batches of `{ name, id, data }` until the connection ends. The first, on connecting, is
 * empty.
 */
export async function* listen(url, token, signal) {
  const hangUp = new AbortController();
  const stop = () => hangUp.abort();
  let watchdog = setTimeout(stop, SILENCE_MS);
  signal.addEventListener("abort", stop);
  addEventListener("offline", stop);
  try {
    signal.throwIfAborted();
    const response = await fetch(url, { headers: bearer(token), signal: hangUp.signal });
    if (!response.ok) throw await Problem.from(response);
    yield [];
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk; !(chunk = await reader.read()).done;) {
      clearTimeout(watchdog);
      watchdog = setTimeout(stop, SILENCE_MS);
      const frames = (unfinished + chunk.value).split("\n\n");
      unfinished = frames.pop();
      const messages = messagesIn(frames);
      if (messages.length) yield messages;
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", stop);
    removeEventListener("offline", stop);
    stop();
  }
}
