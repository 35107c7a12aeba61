// Line icons on a 24 by 24 grid. They only decorate: each sits beside its words.

import { html } from "../lib/html.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  dot: "M12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4z",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  more: "M5 12h1M11.5 12h1M18 12h1",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M9 5v14M15 5v14",
  play: "M7 5l12 7-12 7z",
  shield: "M12 3l8 3v6c0 4-3 8-8 9-5-1-8-5-8-9V6z",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10z",
  people:
    "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15c2 1 3 3 3 5",
  time: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2",
  quill: "M4 20C6 10 11 5 20 4c0 8-5 13-13 12M4 20l9-9",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  cards: "M9 3h11v15H9zM9 7L3 9l4 13 9-3",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM5 21a7 6 0 0 1 14 0",
  bell: "M6 17v-6a6 6 0 0 1 12 0v6l2 1H4zM10 21h4",
  note: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 11v6M12 7v1",
  cover: "M3 10c5 7 13 7 18 0M12 15v4M6 14l-2 3M18 14l2 3",
  fantasy: "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4",
  science_fiction: "M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM6 13c-7 6-1 6 7 2s13-10 4-7",
  comedy: "M4 4c5 2 11 2 16 0v8a8 9 0 0 1-16 0zM8 10h1M15 10h1M8 14c2 3 6 3 8 0",
  horror: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 9v2M14.5 9v2",
  modern: "M2 21h20M5 21V9h6M11 21V3h8v18M14 7h2M14 11h2M14 15h2M8 13v1M8 17v1",
  sports: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  animals: "M4 4l5 4h6l5-4v10c0 4-4 6-8 6s-8-2-8-6zM9 12v1M15 12v1M11 16h2",
};

export const Icon = ({ name }) => html`
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>
`;
