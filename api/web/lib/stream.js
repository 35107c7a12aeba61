// Server-sent events over fetch, since EventSource cannot send an Authorization header.

import { Problem, bearer } from "./api.js";

// The server speaks at least every 15 seconds, so this much silence is a dead connection.
const SILENCE_MS = 40_000;

/** Gives batches of events until the connection ends. The first, on connecting, is empty. */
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
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop();
      const data = lines.filter((line) => line.startsWith("data: "));
      if (data.length) yield data.map((line) => JSON.parse(line.slice("data: ".length)));
    }
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", stop);
    removeEventListener("offline", stop);
    stop();
  }
}
