// Small helpers for the table's own wording.

const LIST = new Intl.ListFormat("en-GB");

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const humanise = (name) => capital(String(name).replaceAll("_", " "));

export const listing = (items) => LIST.format(items);

export const count = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const span = (least, most) => (least === most ? `${least}` : `${least}–${most}`);

export const shorten = (text, most) =>
  [...text].length > most
    ? `${[...text]
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : text;

export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);
