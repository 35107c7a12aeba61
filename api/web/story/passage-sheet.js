// What a player can do about one passage: X-card it, strike or rewrite its words, or rewind it.

import { isSignal, undoneIn } from "../lib/events.js";
import { html, useState } from "../lib/html.js";
import { Action, Send } from "../moves/action.js";
import { actionOf, narrowed } from "../moves/homes.js";
import { useTable } from "../table/context.js";
import { Sheet } from "../table/sheet.js";
import { amendLabel, useOwnAnswers } from "./own-answers.js";

function isOffered(view, type, version) {
  const schema = actionOf(view, type)?.schema.properties.version;
  return schema && (schema.enum?.includes(version) ?? version >= (schema.minimum ?? 1));
}

const Remedy = ({ effect, children }) =>
  html`<div class="action simple">
    ${children}
    <p class="hint">${effect}</p>
  </div>`;

function Striking({ version, onCancel }) {
  const { close } = useTable();
  return html`
    <p class="refusal">
      Everything that a player wrote in this passage is deleted, for everyone and for good. If it
      introduces a character, their name goes too, wherever it appears. The rolls and results stand,
      and its writer can enter new words.
    </p>
    <div class="row even">
      <button onClick=${onCancel}>Keep the words</button>
      <${Send} class="primary" command=${{ type: "strike", version }} onSent=${close}
        >Delete them<//
      >
    </div>
  `;
}

/** A writer may reword each of their answers in a passage, or enter a struck one again. */
function Rewording({ event }) {
  const { view, close } = useTable();
  const { version } = event;
  const amend = actionOf(view, "amend");
  const answers = useOwnAnswers(version);
  if (!amend) return null;
  const struck = answers.filter(({ text }) => text === null);
  return answers.map((answer) => {
    const { part, question, text } = answer;
    const words = amend.schema.properties.text;
    const action = narrowed(amend, {
      version: { const: version },
      part: { const: part },
      text: { ...words, description: question ?? words.description },
    });
    if (text === null) Object.assign(action, { label: "Enter the words again", description: "" });
    else if (answers.length > 1) action.label = amendLabel(text);
    return html`<${Action}
      key="${part}:${text === null}"
      action=${action}
      initial=${{ text: { typed: text ?? "" } }}
      startsOpen=${text === null}
      onSent=${() => struck.every((each) => each === answer) && close()}
    />`;
  });
}

function Remedies({ event, onStrike }) {
  const { view, events, close } = useTable();
  const { version, cause } = event;
  const canRewind = !isSignal(event) && !undoneIn(events).has(version);
  return html`
    ${
      isOffered(view, "x_card", version) &&
      html`<${Remedy} effect="Stops play and points at this. Nobody learns who asked.">
        <${Send} command=${{ type: "x_card", version }} onSent=${close}>X-card this<//>
      <//>`
    }
    ${
      event.has_words &&
      isOffered(view, "strike", version) &&
      html`<${Remedy} effect="Deletes what was written here. Nobody learns who asked.">
        <button onClick=${onStrike}>Strike its words</button>
      <//>`
    }
    ${
      canRewind &&
      isOffered(view, "rewind", cause - 1) &&
      html`<${Remedy} effect="Takes back this and all that came after, if everyone agrees.">
        <${Send} command=${{ type: "rewind", version: cause - 1 }} onSent=${close}>
          Rewind to before this
        <//>
      <//>`
    }
    <${Rewording} event=${event} />
  `;
}

export function PassageSheet({ version }) {
  const { events, close } = useTable();
  const [isStriking, setStriking] = useState(false);
  const event = events[version - 1];
  return html`
    <${Sheet} title=${isStriking ? "Delete these words?" : "This passage"} onClose=${close}>
      <blockquote class="prose" dir="auto">${event.text}</blockquote>
      ${
        isStriking
          ? html`<${Striking} version=${version} onCancel=${() => setStriking(false)} />`
          : html`<${Remedies} event=${event} onStrike=${() => setStriking(true)} />`
      }
    <//>
  `;
}
