// Small helpers for the table's own wording.

const LIST = new Intl.ListFormat("en-GB");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const humanise = (name) => capital(String(name).replaceAll("_", " "));

export const listing = (items) => LIST.format(items);

export const count = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const span = (least, most) => (least === most ? `${least}` : `${least}–${most}`);

const MINUTES_IN = { days: 1440, hours: 60, min: 1 };

/** In the largest unit that gives both ends whole, and the longer end more than one. */
export function duration(least, most) {
  const [unit, size] = Object.entries(MINUTES_IN).find(
    ([, size]) => size === 1 || (least % size === 0 && most % size === 0 && most > size),
  );
  return `${span(least / size, most / size)} ${unit}`;
}

export const shorten = (text, most) =>
  [...text].length > most
    ? `${[...text]
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : text;

export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

const RELATIVE = new Intl.RelativeTimeFormat("en");
const SECONDS_IN = { day: 86_400, hour: 3_600, minute: 60, second: 1 };

/** "in 3 hours", or "2 days ago". */
export function fromNow(time) {
  const seconds = (Date.parse(time) - Date.now()) / 1000;
  const [unit, size] = Object.entries(SECONDS_IN).find(
    ([, size]) => size === 1 || Math.abs(seconds) >= 1.5 * size,
  );
  return RELATIVE.format(Math.round(seconds / size), unit);
}

/** The API's texts mark a field's name with backticks, which mean nothing to a player. */
export const plain = (text = "") => text.replaceAll("`", "");
