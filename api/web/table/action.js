// One action: a button if it asks nothing, and otherwise a form made from its schema.

import { answerOf, holdsWork } from "../forms/answers.js";
import { Control } from "../forms/controls.js";
import { asksAnything, fieldOf } from "../forms/fields.js";
import { Surroundings } from "../forms/surroundings.js";
import { classes, html, useEffect, useMemo, useRef, useState } from "../lib/html.js";
import { useRemembered } from "../lib/storage.js";
import { useAttempt } from "../lib/tasks.js";
import { capital, humanise } from "../lib/words.js";
import { Icon } from "../ui/icon.js";
import { Refusal } from "../ui/page.js";
import { useTable } from "./context.js";

const LONGEST_BUTTON = 36;

function useActionForm(action, onSent) {
  const { view, events, drafts, send } = useTable();
  const [draft, setDraft] = useRemembered(action.key && `${drafts}:${action.key}`);
  const { attempt, busy, problem } = useAttempt();
  const root = useMemo(() => fieldOf(action.schema), [action]);
  const latest = useRef();
  latest.current = draft;

  const submit = (event) => {
    event.preventDefault();
    if (action.withdrawn) return;
    attempt(async () => {
      const reply = await send(answerOf(root, draft));
      // Words typed while the last ones were on their way are the start of the next.
      if (latest.current === draft) setDraft(undefined);
      onSent?.(reply);
    });
  };
  const onKeyDown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(event);
  };
  const canvas = view.board.find((each) => each.canvas && each.canvas === action.example.canvas);
  const controls = (field) => html`
    <${Surroundings.Provider} value=${{ events, beneath: canvas?.strokes }}>
      <${Control} field=${field} path="" draft=${draft} onChange=${setDraft} />
    <//>
  `;
  const marks = {
    "data-action": action.type,
    "data-withdrawn": action.withdrawn,
    "aria-busy": busy,
  };
  const form = { ...marks, onSubmit: submit, onKeyDown };
  return { root, draft, setDraft, busy, problem, form, controls };
}

/** With `isGrave`, even an action that asks nothing must be opened and read before it is sent. */
export function Action({ action, startsOpen = false, isGrave = false, onSent }) {
  const isPaused = useTable().view.status === "paused";
  const [toggled, setToggled] = useState();
  const { root, draft, setDraft, busy, problem, form, controls } = useActionForm(
    action,
    (reply) => {
      setToggled(undefined);
      onSent?.(reply);
    },
  );
  useEffect(() => {
    // A pause only suspends an offer. Otherwise its picks must not linger for the next like it.
    if (!action.withdrawn || isPaused || holdsWork(draft)) return;
    setToggled(undefined);
    setDraft(undefined);
  }, [action.withdrawn, isPaused]);
  if (action.withdrawn && !holdsWork(draft)) return null;

  const tone = startsOpen ? "primary" : null;
  const description = action.description.replaceAll("`", "");
  const told = {
    ...root,
    fields: root.fields.filter((field) => field.shown !== capital(action.label)),
  };
  if (!asksAnything(root) && !isGrave) {
    return html`
      <form class="action simple" ...${form}>
        <button type="submit" class=${tone}>${action.label}</button>
        <p class="hint">${description}</p>
        ${controls(told)}
        <${Refusal} problem=${problem} />
      </form>
    `;
  }
  const isOpen = toggled ?? (startsOpen || holdsWork(draft));
  return html`
    <form
      class=${classes("action", isOpen && "open", action.kind)}
      aria-label=${action.label}
      ...${form}
    >
      <button
        type="button"
        class="opener"
        aria-expanded=${isOpen}
        onClick=${() => setToggled(!isOpen)}
      >
        <span>${action.label}</span><${Icon} name="next" />
      </button>
      ${
        isOpen &&
        html`<div class="stack" onfocusin=${() => setToggled(true)}>
          <p class="hint">${description} ${action.schema.description?.replaceAll("`", "")}</p>
          ${controls(told)}
          <${Refusal} problem=${problem} />
          ${
            action.withdrawn && !busy
              ? html`<p class="notice" role="status">
                    This cannot be sent just now. Your draft is kept.
                  </p>
                  <button type="button" onClick=${() => setDraft(undefined)}>
                    Discard the draft
                  </button>`
              : html`<button type="submit" class="primary">
                  ${action.label.length > LONGEST_BUTTON ? humanise(action.type) : action.label}
                </button>`
          }
        </div>`
      }
    </form>
  `;
}

/** An action of one text field, as a box with a button beside it. */
export function Composer({ action }) {
  const { root, draft, problem, form, controls } = useActionForm(action);
  if (action.withdrawn && !holdsWork(draft)) return null;
  return html`
    <form class="composer" aria-label=${action.label} ...${form}>
      <div class="inline-form">
        ${controls({ ...root, isQuiet: true })}
        <button type="submit" disabled=${action.withdrawn}>${action.label}</button>
      </div>
      <${Refusal} problem=${problem} />
    </form>
  `;
}

/** A button that sends one ready-made command, if its type is on offer. */
export function Send({ command, onSent, children, ...button }) {
  const { view, send } = useTable();
  const { attempt, problem } = useAttempt();
  if (!view.actions.some((action) => action.type === command.type)) return null;
  const press = () => attempt(() => send(command).then(onSent));
  return html`
    <button onClick=${press} ...${button}>${children}</button>
    <${Refusal} problem=${problem} />
  `;
}
