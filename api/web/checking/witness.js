// Gathers evidence while a table is on the screen, and asks nothing of the player.

import { useEffect, useRef } from "../lib/html.js";
import { useListener } from "../lib/tasks.js";
import { evidenceOf, keepReceipt, noteSeen } from "./evidence.js";
import { isShuffling, revealShares } from "./shares.js";

const BETWEEN_RECEIPTS_MS = 60_000;

/**
 * Each event brings its hash, so noting that costs no request. A signed receipt is fetched on
 * arriving, at the end and when the tab is hidden, and otherwise once a minute if anything has happened.
 */
export function useWitness({ place, token, view, events, connection }) {
  const { id } = place;
  const head = events.at(-1);
  const hasBegun = Boolean(view) && view.status !== "lobby";
  const shuffles = hasBegun && isShuffling(view);

  const passed = useRef();
  useEffect(() => {
    if (head && hasBegun) noteSeen(id, head, passed.current);
    passed.current = connection === "live" ? head?.hash : undefined;
  }, [head?.hash, connection]);

  useEffect(() => {
    if (hasBegun) revealShares(id);
  }, [hasBegun, shuffles && view.version, connection]);

  const catchUp = useRef();
  catchUp.current = () => {
    const isKept = evidenceOf(id).receipts.some(({ hash }) => hash === head?.hash);
    // One that does not come is no reason to trouble the player. The next try may do better.
    if (hasBegun && connection === "live" && !isKept) keepReceipt(place, token).catch(() => {});
  };
  useListener(document, "visibilitychange", () => document.hidden && catchUp.current());
  useEffect(() => {
    if (!shuffles) catchUp.current();
  }, [hasBegun, shuffles, view?.status === "ended"]);
  useEffect(() => {
    const ticking = setInterval(() => catchUp.current(), BETWEEN_RECEIPTS_MS);
    return () => clearInterval(ticking);
  }, []);
}
