// The table's edits to its book. Each is a small button that opens into a form, in place.

import { STRUCK } from "../lib/events.js";
import { html, useEffect, useRef, useState } from "../lib/html.js";
import { useSending } from "../moves/action.js";
import { useDraft } from "../moves/draft.js";
import { actionOf } from "../moves/homes.js";
import { amendLabel, useOwnAnswers } from "../story/own-answers.js";
import { useTable } from "../table/context.js";
import { Refusal } from "../ui/page.js";

const MARKED = / \[amended\]$/;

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

/** Struck words are asked for by the question that they answered. */
function EnterAgain({ command, isLong }) {
  const answers = useOwnAnswers(command.version);
  const question = answers[command.part - 1]?.question;
  return html`<${Edit}
    label=${question && answers.length > 1 ? `Answer again: ${question}` : "Enter the words again"}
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
      label=${text === words ? "Amend" : amendLabel(text)}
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
