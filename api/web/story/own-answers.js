// What the player wrote in one event, for amending it.

import { get } from "../lib/api.js";
import { useLoad } from "../lib/tasks.js";
import { shorten } from "../lib/words.js";
import { useTable } from "../table/context.js";

const LONGEST_LABEL = 28;

/** Each `{ part, question, text }`, and none until they have come. They follow later changes. */
export function useOwnAnswers(version) {
  const { place, token, view, events } = useTable();
  const event = events[version - 1];
  const { data } = useLoad(
    async () => event?.by === view.you.seat && get(`${place.url}/answers`, token, { version }),
    [event],
  );
  return data?.items ?? [];
}

export const amendLabel = (text) => `Amend “${shorten(text, LONGEST_LABEL)}”`;
