// The table as its present player has it.

import { createContext, useContext, useRef, useState } from "../lib/html.js";
import { useLive } from "../lib/live.js";

/** Holds what `useSeat` gives. On the play screen it also has `game`, `desk` and the cover. */
export const TableContext = createContext();

export const useTable = () => useContext(TableContext);

/** Follows a table as the holder of one token. `show` lays a sheet over the page. */
export function useSeat(place, token) {
  const live = useLive(place.url, token);
  const [sheet, show] = useState();
  const firstView = useRef();
  firstView.current ??= live.view;
  const isFirstView = live.view === firstView.current;
  return { ...live, place, token, isFirstView, sheet, show, close: () => show(undefined) };
}

export const nameOf = ({ character, name }) => character ?? name;

/** What a timer needs, beside its widget, to count down. */
export const timingOf = ({ view, viewedAt }) => ({
  now: view.now,
  runningSince: view.status === "playing" && viewedAt,
});
