// A player's desk: their offers with the drafts in them, and the moves that are on their way.

import { answerOf } from "../forms/answers.js";
import { fieldOf } from "../forms/fields.js";
import { bearer } from "../lib/api.js";
import { useEffect, useMemo, useRef } from "../lib/html.js";
import { useRedraw } from "../lib/tasks.js";
import { Offers } from "./offers.js";
import { Outbox } from "./outbox.js";

const DOUBLE_TAP_MS = 500;
const TYPING_EVERY_MS = 3_000;

/** Strokes and free story can follow one another freely. Anything else is a move in the game. */
export const isTurn = ({ type, schema }) => type !== "narrate" && !schema.properties.strokes;

/** `onMoved` hears of each move in the game that lands. */
export function useDesk({ url, token, prefix, view, events, onMoved }) {
  const redraw = useRedraw();
  const latest = useRef();
  latest.current = { onMoved };
  const { offers, outbox, timing } = useMemo(() => {
    const offers = new Offers(prefix);
    const outbox = new Outbox({
      ...{ url, token, prefix, onChange: redraw },
      onLanded: ({ offer }) => isTurn(offer.action) && latest.current.onMoved(),
      onRefused: ({ offer, draft }, problem) => offers.restore(offer, draft, problem),
    });
    return { offers, outbox, timing: { isSettling: false, typed: -Infinity } };
  }, [token]);
  useEffect(() => {
    if (view) outbox.deliver();
  }, [Boolean(view)]);
  useEffect(() => () => outbox.stop(), [outbox]);
  if (view) {
    offers.update(view, events);
    outbox.dropShown(view.version);
  }

  /** A second tap must not make a second move, in this round or in the one that the first opens. */
  const isBusy = () =>
    timing.isSettling || outbox.letters.some(({ offer }) => isTurn(offer.action));

  /** Sends the draft and empties the form, so that whatever is typed next is the next draft. */
  function send(offer, draft = offer.draft) {
    if (offer.status !== "open" || (isTurn(offer.action) && isBusy())) return;
    let command;
    try {
      command = answerOf(fieldOf(offer.action.schema), draft);
    } catch (problem) {
      offer.problem = problem;
      return redraw();
    }
    if (isTurn(offer.action)) {
      timing.isSettling = true;
      setTimeout(() => ((timing.isSettling = false), redraw()), DOUBLE_TAP_MS);
    }
    outbox.add(offer, command, draft, view.version);
    offers.write(offer, undefined);
  }

  /** Bots hold back while a person writes. */
  function noteTyping() {
    const isDue = performance.now() - timing.typed > TYPING_EVERY_MS;
    if (!isDue || !view.seats.some((seat) => seat.bot)) return;
    timing.typed = performance.now();
    fetch(`${url}/typing`, { method: "POST", headers: bearer(token) }).catch(() => {});
  }

  return { offers, outbox, isBusy: isBusy(), send, noteTyping, redraw };
}
