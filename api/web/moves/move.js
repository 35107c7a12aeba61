// One offer: a button if it asks nothing, and otherwise a form made from its schema.

import { holdsWork, wordsIn } from "../forms/drafts.js";
import { asksAnything, fieldOf } from "../forms/fields.js";
import { Questions } from "../forms/questions.js";
import { html, useEffect, useMemo, useState } from "../lib/html.js";
import { useRedraw } from "../lib/tasks.js";
import { capital } from "../lib/words.js";
import { timingOf, useTable } from "../table/context.js";
import { timeLeft } from "../widgets/timer.js";
import { Folder, descriptionOf, formOf } from "./folder.js";

const LONGEST_BUTTON = 36;
const TIMER_MARGIN_MS = 1_000;
const REACTION_MS = 400;

/** A button that has only just appeared takes no tap, which was meant for what lay there before. */
export function useHasSettled(wasThereAllAlong = false) {
  const [hasSettled, setSettled] = useState(wasThereAllAlong);
  useEffect(() => {
    const settling = setTimeout(() => setSettled(true), REACTION_MS);
    return () => clearTimeout(settling);
  }, []);
  return hasSettled;
}

export function useIsReady() {
  const { desk, isFirstView } = useTable();
  return useHasSettled(isFirstView) && !desk.isBusy;
}

/** The offer's fields, less a settled one that only repeats its label. */
function rootOf(action) {
  const root = fieldOf(action.schema);
  return { ...root, fields: root.fields.filter(({ shown }) => shown !== capital(action.label)) };
}

/** Sends a speech as it stands, just soon enough to arrive before its timer ends. */
function useLastMoment(offer, isWanted) {
  const table = useTable();
  const { view, desk } = table;
  const timer = view.board.find((widget) => widget.type === "timer");
  const isTimed = Boolean(isWanted && timer && offer.status === "open");
  useEffect(() => {
    if (!isTimed) return;
    const margin = TIMER_MARGIN_MS + desk.outbox.roundTripMs;
    const wait = timeLeft({ ...timer, ...timingOf(table) }) - margin;
    const speak = () => holdsWork(offer.draft) && desk.send(offer);
    const waiting = wait > 0 && setTimeout(speak, wait);
    return () => clearTimeout(waiting);
  }, [view, isTimed]);
  return isTimed;
}

/** What can be done with a draft whose offer has gone. */
function Leftover({ offer }) {
  const { offers, redraw } = useTable().desk;
  if (offer.status === "paused") {
    return html`<p class="notice" role="status">Play is paused. Your draft is kept.</p>`;
  }
  const successor = offers.successorOf(offer);
  const story = offers.in("composer").find((each) => each.status === "open");
  const typed = wordsIn(offer.draft).join("\n");
  const moveTo = (other, draft) => () => {
    if (other) offers.restore(other, draft);
    offers.discard(offer);
    redraw();
  };
  const button = (label, onClick) =>
    html`<button type="button" onClick=${onClick}>${label}</button>`;
  return html`
    <p class="notice" role="status">The table moved on before this was sent. Your draft is kept.</p>
    <div class="row">
      ${successor && button("Use it now", moveTo(successor, offer.draft))}
      ${story && typed && button("Move it to the story box", moveTo(story, { text: { typed } }))}
      ${button("Discard the draft", moveTo())}
    </div>
  `;
}

function OneTap({ offer, root, isLead }) {
  const { desk } = useTable();
  const isReady = useIsReady();
  const { action, problem } = offer;
  return html`
    <form class="action simple" ...${formOf(action, () => isReady && desk.send(offer))}>
      <button type="submit" class=${isLead && "primary"} aria-disabled=${!isReady}>
        ${action.label}
      </button>
      <p class="hint">${descriptionOf(action)}</p>
      <${Questions} root=${root} problem=${problem} />
    </form>
  `;
}

function Form({ offer, root, isLead, isOnly }) {
  const { view, events, desk } = useTable();
  const redraw = useRedraw();
  const [toggled, setToggled] = useState();
  const { action, draft, problem, status } = offer;
  const asked = root.fields.filter(asksAnything);
  const isPad = asked.length === 1 && asked[0].kind === "strokes";
  const isSpeech = isOnly && asked.every((field) => field.kind === "text");
  const isTimed = useLastMoment(offer, isSpeech);
  const onTheirWay = desk.outbox.letters.filter((letter) => letter.offer.key === offer.key);
  const isOpen = Boolean(problem) || (toggled ?? (isLead || isPad || holdsWork(draft)));

  // Strokes that a pause or a reload held up go as soon as they can.
  useEffect(() => {
    if (isPad && draft && (!problem || problem.status === 412)) desk.send(offer);
  }, [isPad, status, problem]);
  const change = (next) => {
    desk.offers.write(offer, next);
    if (isPad) desk.send(offer);
    setToggled(true);
    redraw();
  };
  const submit = () => {
    desk.send(offer);
    if (!offer.problem) setToggled(undefined);
  };
  const toggle = (next) => {
    offer.problem = undefined;
    setToggled(next);
    redraw();
  };
  const canvas = view.board.find((each) => each.canvas && each.canvas === action.example.canvas);
  const beneath = useMemo(
    () => [...(canvas?.strokes ?? []), ...onTheirWay.flatMap(({ draft }) => draft?.strokes ?? [])],
    [canvas, onTheirWay.length, onTheirWay.at(-1)?.draft],
  );
  const label = action.label.length > LONGEST_BUTTON ? "Send" : action.label;
  const button = html`<button type="submit" class="primary" aria-disabled=${desk.isBusy}>
    ${onTheirWay.length ? "Sending…" : label}
  </button>`;
  return html`
    <${Folder}
      action=${action}
      isOpen=${isOpen}
      isBusy=${onTheirWay.length > 0}
      onToggle=${toggle}
      onSubmit=${submit}
      onInput=${desk.noteTyping}
      onfocusin=${(event) => event.target.matches(".stack *") && setToggled(true)}
      data-withdrawn=${status !== "open" || null}
      data-draft=${holdsWork(draft) || null}
    >
      <p class="hint">
        ${descriptionOf(action)} ${isPad && " Each line is sent as you lift the pen."}
        ${isTimed && " This page sends what you have written at the last moment."}
      </p>
      <${Questions}
        ...${{ root, draft, problem, events, beneath }}
        sendsStrokes=${isPad}
        onChange=${change}
      />
      ${status !== "open" ? html`<${Leftover} offer=${offer} />` : (!isPad || draft) && button}
    <//>
  `;
}

/** `isLead` marks the thing to do, and `isOnly` that the game wants nothing else of this player. */
export function Move(props) {
  const { action, status, draft } = props.offer;
  const root = useMemo(() => rootOf(action), [action.schema]);
  if (status !== "open" && !holdsWork(draft)) return null;
  // An extra is seldom wanted, so even one that asks nothing is opened and read first.
  const Shape = asksAnything(root) || action.kind === "extra" ? Form : OneTap;
  return html`<${Shape} ...${props} root=${root} />`;
}
