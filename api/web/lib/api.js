// Calls to the public API. Every POST has an idempotency key, so trying again is always safe.

const WORTH_RETRYING = [0, 429, 502, 503, 504];
const MOST_TRIES = 5;
const PATIENCE_MS = 30_000;
const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

/**
 * A refusal, or with status 0 no answer at all. Its message is for a player to read, and `field`
 * is the dotted path of the answer at fault.
 */
export class Problem extends Error {
  constructor(status, detail, { retryAfter = 0, field } = {}) {
    super(detail.replaceAll("`", ""));
    Object.assign(this, { status, retryAfter, field });
  }

  static async from(response) {
    const { detail = UNREACHABLE, field } = await response.json().catch(() => ({}));
    const retryAfter = Number(response.headers.get("Retry-After"));
    return new Problem(response.status, detail, { retryAfter, field });
  }

  get isPassing() {
    return WORTH_RETRYING.includes(this.status);
  }
}

export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** Stands where a token would, for the person whose cookie this browser has. */
export const AS_PERSON = "person";

export function bearer(token) {
  if (token === AS_PERSON) return { "Tabletale-Cookie": "1" };
  return token ? { Authorization: `Bearer ${token}` } : {};
}

// `crypto.randomUUID` is missing over plain HTTP, which is how a table on a home network runs.
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function tryOnce(url, { read = (response) => response.text(), ...options }) {
  let response;
  try {
    response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok) return await read(response);
  } catch {
    throw new Problem(0, UNREACHABLE);
  }
  throw await Problem.from(response);
}

async function request(url, options) {
  for (let tries = 1; ; tries++) {
    try {
      return await tryOnce(url, options);
    } catch (problem) {
      if (!problem.isPassing || tries === MOST_TRIES || problem.retryAfter > 5) throw problem;
      await sleep(problem.retryAfter * 1000 || 200 * 2 ** tries);
    }
  }
}

function fetched(path, token, query = {}, read) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  return request(given.size ? `${path}?${given}` : path, { headers: bearer(token), read });
}

export const getText = (path, token, query) => fetched(path, token, query);

/** Gives the bytes, and the name that the server has for them. */
export const getFile = (path, token, query) =>
  fetched(path, token, query, async (response) => {
    const disposition = response.headers.get("Content-Disposition") ?? "";
    const [, name = ""] = /''(.+)$/.exec(disposition) ?? /"(.+)"/.exec(disposition) ?? [];
    return { content: await response.blob(), name: decodeURIComponent(name) };
  });

export const get = async (path, token, query) => JSON.parse(await getText(path, token, query));

export const remove = (path, token) => request(path, { method: "DELETE", headers: bearer(token) });

/** A POST under the caller's own idempotency key. */
export async function postKeyed(path, token, content, key, conditions = {}) {
  const headers = { ...bearer(token), "Content-Type": "application/json", "Idempotency-Key": key };
  const body = JSON.stringify(content);
  const options = { method: "POST", headers: { ...headers, ...conditions }, body };
  return JSON.parse((await request(path, options)) || "null");
}

// A POST that got no answer may have landed. Sent again by hand, it must have the same key.
let unanswered = null;

export async function post(path, token, content) {
  const said = [path, token, JSON.stringify(content)].join("\n");
  const key = unanswered?.said === said ? unanswered.key : randomText();
  unanswered = null;
  try {
    return await postKeyed(path, token, content, key);
  } catch (problem) {
    if (problem.isPassing) unanswered = { said, key };
    throw problem;
  }
}

export async function allEvents(url, token, query) {
  const events = [];
  for (let after = 0; after !== null;) {
    const page = await get(`${url}/events`, token, { ...query, after, limit: 1000 });
    events.push(...page.items);
    after = page.next;
  }
  return events;
}
