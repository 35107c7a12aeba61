// Keeps the column of story and moves where its reader needs it. In order of precedence:
//  - a form that the player has touched stays where it is, and news grows above it;
//  - a reader who has scrolled back is left alone;
//  - otherwise the column follows the news, but never past the start of what is still to be read.

import { useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { useListener } from "../lib/tasks.js";

const SLACK_PX = 24;
/** Enough of a form to show its name. */
const GLIMPSE_PX = 44;

const versionOf = (line) => Number(line.dataset.version);

class ReadingPlace {
  box;
  #key;
  /** The last version that has been on the screen. */
  seen;
  /** The column does not scroll by itself past this version. */
  from;
  /** Where the column was last put, to tell its own scrolling from the reader's. */
  #putAt = 0;
  #isFollowing = true;
  #touched;

  constructor(key, version, lastMove) {
    this.#key = key;
    this.seen = Math.min(recall(key) ?? 0, version);
    this.from = this.seen && this.seen < version ? Math.max(this.seen + 1, lastMove) : lastMove;
  }

  #topOf(element) {
    return element.getBoundingClientRect().top - this.box.getBoundingClientRect().top;
  }

  #linesFrom(version) {
    const lines = [...this.box.querySelectorAll("[role=log] > [data-version]")];
    return lines.filter((line) => versionOf(line) >= version);
  }

  #scrollBy(pixels) {
    this.box.scrollTop += pixels;
    this.#putAt = this.box.scrollTop;
  }

  /** Puts the first line from a version on at the top, or as near as the column's end allows. */
  show(version) {
    const [line] = this.#linesFrom(version);
    const target = line ?? this.box.querySelector(".now");
    const isFirst = line && !line.previousElementSibling;
    this.#scrollBy(isFirst ? -this.box.scrollTop : this.#topOf(target) - 1.5 * SLACK_PX);
  }

  #thingToDo() {
    return (
      this.box.querySelector(".moves > :is(.open, .game, .simple, .is-ballot)") ??
      this.box.querySelector(".now")
    );
  }

  showNow() {
    const height = this.box.clientHeight;
    const toHeadline = this.#topOf(this.box.querySelector(".now")) - height / 4;
    this.#scrollBy(Math.max(toHeadline, this.#topOf(this.#thingToDo()) - height / 2));
    this.#readOn();
  }

  open() {
    this.show(this.from);
    const draft = this.box.querySelector("[data-draft]");
    const typed = [...(draft?.querySelectorAll("textarea, [type=text]") ?? [])];
    (typed.findLast((each) => each.value) ?? draft)?.scrollIntoView({ block: "nearest" });
    this.#putAt = this.box.scrollTop;
    this.#touched = draft;
  }

  touch({ target }) {
    this.#touched = target.closest("form") ?? this.#touched;
  }

  startFrom(version) {
    [this.from, this.#isFollowing, this.#touched] = [version, true, undefined];
    this.show(version);
  }

  /** The touched form's place on the screen, to be taken before the page changes. */
  grip() {
    const form = this.#touched;
    if (!form?.isConnected) return undefined;
    const { top, bottom } = form.getBoundingClientRect();
    const frame = this.box.getBoundingClientRect();
    return bottom > frame.top && top < frame.bottom ? { form, top } : undefined;
  }

  steady(grip) {
    if (grip?.form.isConnected) this.#scrollBy(grip.form.getBoundingClientRect().top - grip.top);
    else if (this.#isFollowing) this.show(this.from);
  }

  noteScroll() {
    const moved = this.box.scrollTop - this.#putAt;
    const toEnd = this.box.scrollHeight - this.box.scrollTop - this.box.clientHeight;
    if (moved < -SLACK_PX && toEnd > SLACK_PX) this.#isFollowing = false;
    else if (moved > SLACK_PX) this.#readOn();
    else return;
    this.#putAt = this.box.scrollTop;
  }

  /** The reader has moved on by hand. If they have reached the present, they follow it again. */
  #readOn() {
    const lines = this.#linesFrom(this.from);
    this.#isFollowing = this.#topOf(this.box.querySelector(".now")) < this.box.clientHeight;
    if (!this.#isFollowing || !lines.length) return;
    this.from = versionOf(lines.at(-1)) + 1;
    this.#see(this.from - 1);
  }

  #see(version) {
    if (version <= this.seen || document.hidden) return;
    this.seen = version;
    remember(this.#key, version);
  }

  /** Notes what is on the screen, and says what is not. */
  look(version) {
    const height = this.box.clientHeight;
    const unseen = this.#linesFrom(Math.max(this.seen + 1, this.from));
    const isAbove = (line) => this.#topOf(line) + line.offsetHeight < SLACK_PX;
    const inSight = unseen.findLast((line) => !isAbove(line) && this.#topOf(line) < height);
    if (inSight) this.#see(inSight === unseen.at(-1) ? version : versionOf(inSight));
    else if (!unseen.length) this.#see(version);
    const last = unseen.at(-1);
    const isMissed = last && versionOf(last) > this.seen;
    return {
      newsAbove: isMissed && isAbove(last) && versionOf(last),
      isNewsBelow: Boolean(isMissed) && !isAbove(last),
      isNowBelow:
        this.#topOf(this.#thingToDo()) > height - GLIMPSE_PX &&
        this.box.scrollHeight - this.box.scrollTop - height > SLACK_PX,
    };
  }
}

/**
 * `key` is where the last version seen is stored, and `lastMove` is where the player's began. A
 * move that `isUrgent` comes into sight at once.
 */
export function useReadingPlace({ key, version, lastMove, isUrgent }) {
  const scroller = useRef();
  const place = useMemo(() => new ReadingPlace(key, version, lastMove), []);
  const opensAt = useRef(place.from).current;
  const [newFrom, setNewFrom] = useState(place.seen > 0 && place.seen < version && place.seen + 1);
  const [sight, setSight] = useState({});
  const latest = useRef({});
  const before = latest.current;
  const grip = place.box && place.grip();
  latest.current = { version, lastMove };

  function look() {
    const next = place.look(latest.current.version);
    setSight((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
  }
  useLayoutEffect(() => {
    const box = (place.box = scroller.current);
    box.addEventListener("scroll", () => (place.noteScroll(), look()));
    for (const type of ["pointerdown", "focusin"])
      box.addEventListener(type, (it) => place.touch(it));
    // A keyboard, a font or a late part of the page changes the column with no new version.
    const observer = new ResizeObserver(() => {
      if (!place.grip()) place.steady();
      look();
    });
    for (const element of [box, box.firstElementChild]) observer.observe(element);
    place.open();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const isDrawing = grip?.form.querySelector(".sketch");
    if (before.lastMove && before.lastMove !== lastMove && !isDrawing) place.startFrom(lastMove);
    else if (grip || (before.version && before.version !== version)) place.steady(grip);
    look();
  });
  useLayoutEffect(() => {
    if (isUrgent && !place.grip()) place.showNow();
  }, [isUrgent]);
  useListener(document, "visibilitychange", () => {
    if (document.hidden || place.seen >= version) return;
    setNewFrom(place.seen + 1);
    if (!place.grip()) place.startFrom(place.seen + 1);
  });
  return {
    ...{ scroller, opensAt, newFrom, ...sight },
    goToNews: () => place.show(place.seen + 1),
    goToNow: () => place.showNow(),
  };
}
