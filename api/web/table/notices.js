// The offer of notices at a table, at the moments when a player might walk away from it.

import { isShuffling } from "../checking/shares.js";
import { AS_PERSON } from "../lib/api.js";
import { html, useEffect } from "../lib/html.js";
import { isShared } from "../lib/places.js";
import { useListener } from "../lib/tasks.js";
import { TellMe } from "../notices/offer.js";
import { clearNotice } from "../notices/push.js";
import { useTable } from "./context.js";

export function WhileWaiting() {
  const { place, token, view } = useTable();
  const clear = () => void clearNotice(place.id);
  useEffect(clear, [view.your_move]);
  useListener(document, "visibilitychange", clear);
  const hasCompany = view.seats.some(({ seat, bot }) => !bot && seat !== view.you.seat);
  const isWaiting =
    view.status === "lobby"
      ? Boolean(view.pace)
      : view.status !== "ended" && !view.your_move && !isShuffling(view) && hasCompany;
  return isWaiting && token === AS_PERSON && !isShared(place) && html`<${TellMe} />`;
}
