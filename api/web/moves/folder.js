// The frame of an action's form: its name, which opens and closes it.

import { classes, html } from "../lib/html.js";
import { plain } from "../lib/words.js";
import { Icon } from "../ui/icon.js";

export const descriptionOf = ({ description, schema }) =>
  plain([description, schema.description].filter(Boolean).join(" "));

/** A form's attributes. Ctrl+Enter or Cmd+Enter sends it too. */
export function formOf(action, onSubmit) {
  const submit = (event) => {
    event.preventDefault();
    onSubmit(event);
  };
  return {
    "data-action": action.type,
    noValidate: true,
    onSubmit: submit,
    onKeyDown: (event) =>
      event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event),
  };
}

export const Folder = ({ action, isOpen, isBusy, onToggle, onSubmit, children, ...form }) => html`
  <form
    class=${classes("action", isOpen && "open", action.kind)}
    aria-label=${action.label}
    aria-busy=${isBusy}
    ...${formOf(action, onSubmit)}
    ...${form}
  >
    <button type="button" class="opener" aria-expanded=${isOpen} onClick=${() => onToggle(!isOpen)}>
      <span>${action.label}</span><${Icon} name="next" />
    </button>
    ${isOpen && html`<div class="stack">${children}</div>`}
  </form>
`;
