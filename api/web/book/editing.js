// The table's edits to its book. Each is a small button that opens into a form, in place.

import { get } from "../lib/api.js";
import { STRUCK } from "../lib/events.js";
import { html, useEffect, useRef, useState } from "../lib/html.js";
import { useLoad } from "../lib/tasks.js";
import { useSending } from "../moves/action.js";
import { useDraft } from "../moves/draft.js";
import { actionOf } from "../moves/homes.js";
import { useTable } from "../table/context.js";
import { Refusal } from "../ui/page.js";

const MARKED = / \[amended\]$/;
const LONGEST_LABEL = 28;

function Form({ command, field, question, initial = "", isLong, onDone }) {
  const { draft, setDraft, sending } = useDraft(command.type);
  const text = draft?.text?.typed ?? initial;
  const { sendNow, busy, problem } = useSending();
  const box = useRef();
  useEffect(() => box.current.focus(), []);
  function save(event) {
    event.preventDefault();
    if (!busy) sendNow(() => ({ ...command, [field]: text }), sending(onDone));
  }
  function cancel() {
    setDraft(undefined);
    onDone();
  }
  return html`
    <form class="panel stack edit" onSubmit=${save}>
      <label class="field"
        >${question}
        <${isLong ? "textarea" : "input"}
          ref=${box}
          dir="auto"
          rows=${isLong ? 6 : undefined}
          required
          value=${text}
          onInput=${(event) => setDraft({ text: { typed: event.target.value } })}
        />
      </label>
      ${isLong && html`<p class="hint">A blank line parts paragraphs. *Stars* give emphasis.</p>`}
      <${Refusal} problem=${problem} />
      <div class="row">
        <button class="primary" type="submit" aria-busy=${busy}>Save</button>
        <button type="button" onClick=${cancel}>Cancel</button>
      </div>
    </form>
  `;
}

function Edit({ label, ...form }) {
  const { view } = useTable();
  const [isOpen, setOpen] = useState();
  const opener = useRef();
  useEffect(() => void (isOpen === false && opener.current?.focus()), [isOpen]);
  if (isOpen) return html`<${Form} ...${form} onDone=${() => setOpen(false)} />`;
  if (!actionOf(view, form.command.type)) return null;
  return html`<button class="link edit" ref=${opener} onClick=${() => setOpen(true)}>
    ${label}
  </button>`;
}

function amendLabel(text, isWhole) {
  if (isWhole) return "Amend";
  return `Amend “${text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text}”`;
}

/** Struck words are asked for by the question that they answered. */
function EnterAgain({ command, isLong }) {
  const { place, token } = useTable();
  const { version, part } = command;
  const { data } = useLoad(() => get(`${place.url}/answers`, token, { version }), [version]);
  const question = data?.items[part - 1]?.question;
  return html`<${Edit}
    label=${question && data.items.length > 1 ? `Answer again: ${question}` : "Enter the words again"}
    question=${question ?? "How should it read?"}
    field="text"
    ...${{ command, isLong }}
  />`;
}

export const Amendments = ({ yours, words }) =>
  yours.map(({ version, part, text }) => {
    const shared = {
      key: `${version}.${part}`,
      command: { type: "amend", version, part },
      isLong: text === words || text.includes("\n") || text.length > 60,
    };
    if (text === STRUCK) return html`<${EnterAgain} ...${shared} />`;
    return html`<${Edit}
      label=${amendLabel(text, text === words)}
      field="text"
      question="How should it read?"
      initial=${text.replace(MARKED, "")}
      ...${shared}
    />`;
  });

export const Titling = ({ version }) =>
  html`<${Edit}
    label="Title this chapter"
    command=${{ type: "title_chapter", version }}
    field="title"
    question="What is it called?"
  />`;

export const Pronouns = ({ pronouns }) =>
  html`<${Edit}
    label="Set my character’s pronouns"
    command=${{ type: "set_pronouns" }}
    field="pronouns"
    question="Pronouns, such as she/her, he/him or they/them"
    initial=${pronouns ?? ""}
  />`;

export const Epilogue = () =>
  html`<${Edit}
    label="Add an epilogue"
    command=${{ type: "add_epilogue" }}
    field="text"
    question="What comes after?"
    isLong
  />`;
