// An action of the table's own, such as leaving or adding a line. None waits behind a move, and
// of the anonymous ones nothing is stored.

import { answerOf } from "../forms/answers.js";
import { fieldOf } from "../forms/fields.js";
import { Questions } from "../forms/questions.js";
import { sleep } from "../lib/api.js";
import { html, useEffect, useMemo, useState } from "../lib/html.js";
import { useAttempt } from "../lib/tasks.js";
import { useTable } from "../table/context.js";
import { Refusal } from "../ui/page.js";
import { useDraft } from "./draft.js";
import { Folder, descriptionOf } from "./folder.js";
import { actionOf, homeOf } from "./homes.js";

const SIGNAL_RETRY_MS = 1_000;
const HELD_UP = { message: "No connection. This goes as soon as there is one." };

/** Sends commands one at a time. A complaint about the connection goes when it is back. */
export function useSending() {
  const { send, connection, view } = useTable();
  const { attempt, busy, problem, forgetProblem } = useAttempt();
  const [isHeldUp, setHeldUp] = useState(false);
  useEffect(() => {
    if (connection === "live" && problem?.isPassing) forgetProblem();
  }, [connection, view.version]);
  /** A safety signal is tried until it arrives, even once its button has left the page. */
  async function deliver(command) {
    const isSignal = homeOf(command) === "signals";
    setHeldUp(isSignal && connection === "lost");
    for (;;) {
      try {
        return await send(command);
      } catch (failure) {
        if (!failure.isPassing || !isSignal) throw failure;
        setHeldUp(true);
        await sleep(failure.retryAfter * 1000 || SIGNAL_RETRY_MS);
      }
    }
  }
  const sendNow = (commandOf, onSent) => attempt(() => deliver(commandOf()).then(onSent));
  return { sendNow, busy, problem: busy && isHeldUp ? HELD_UP : problem, forgetProblem };
}

/** It must be opened, and so read, before it is sent. Its children go above the button. */
export function Action({ action, startsOpen = false, initial, onSent, children }) {
  const { events } = useTable();
  const [isOpen, setOpen] = useState(startsOpen);
  const { draft, setDraft, sending } = useDraft(action.type, initial);
  const { sendNow, busy, problem, forgetProblem } = useSending();
  const root = useMemo(() => fieldOf(action.schema), [action.schema]);
  const change = (next) => {
    setDraft(next);
    forgetProblem();
  };
  const finish = (reply) => {
    setOpen(startsOpen);
    onSent?.(reply);
  };
  const submit = () => busy || sendNow(() => answerOf(root, draft), sending(finish));
  return html`
    <${Folder}
      action=${action}
      isOpen=${isOpen}
      isBusy=${busy}
      onToggle=${setOpen}
      onSubmit=${submit}
    >
      <p class="hint">${descriptionOf(action)}</p>
      <${Questions} ...${{ root, draft, problem, events }} onChange=${change} />
      ${children}
      <button type="submit" class="primary" aria-disabled=${busy}>
        ${busy ? "Sending…" : action.label}
      </button>
    <//>
  `;
}

/** A button that sends one ready-made command, if its type is on offer. */
export function Send({ command, onSent, children, ...button }) {
  const { view } = useTable();
  const { sendNow, busy, problem, forgetProblem } = useSending();
  if (!actionOf(view, command.type)) return null;
  return html`
    <button
      type="button"
      aria-busy=${busy}
      onClick=${() => sendNow(() => command, onSent)}
      onBlur=${forgetProblem}
      ...${button}
    >
      ${children}
    </button>
    <${Refusal} problem=${problem} />
  `;
}
