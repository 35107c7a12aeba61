// An action of the table's own, such as leaving or adding a line. Nothing of it is stored, since
// some of these are anonymous, and none waits behind a move.

import { answerOf } from "../forms/answers.js";
import { fieldOf } from "../forms/fields.js";
import { Questions } from "../forms/questions.js";
import { html, useEffect, useMemo, useState } from "../lib/html.js";
import { useAttempt } from "../lib/tasks.js";
import { useTable } from "../table/context.js";
import { Refusal } from "../ui/page.js";
import { Folder, descriptionOf } from "./folder.js";
import { actionOf } from "./homes.js";

/** Sends commands one at a time. A complaint about the connection goes when it is back. */
export function useSending() {
  const { send, connection, view } = useTable();
  const { attempt, busy, problem, forgetProblem } = useAttempt();
  useEffect(() => {
    if (connection === "live" && problem?.isPassing) forgetProblem();
  }, [connection, view.version]);
  const sendNow = (commandOf, onSent) => attempt(() => send(commandOf()).then(onSent));
  return { sendNow, busy, problem, forgetProblem };
}

/** It must be opened, and so read, before it is sent. Its children go above the button. */
export function Action({ action, startsOpen = false, initial, onSent, children }) {
  const { events } = useTable();
  const [isOpen, setOpen] = useState(startsOpen);
  const [draft, setDraft] = useState(initial);
  const { sendNow, busy, problem, forgetProblem } = useSending();
  const root = useMemo(() => fieldOf(action.schema), [action.schema]);
  const change = (next) => {
    setDraft(next);
    forgetProblem();
  };
  const finish = (reply) => {
    setDraft(undefined);
    setOpen(startsOpen);
    onSent?.(reply);
  };
  const submit = () => sendNow(() => answerOf(root, draft), finish);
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
      <button type="submit" class="primary">${action.label}</button>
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
