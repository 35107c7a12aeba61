// The draft in the form for one of the table's own actions.

import { holdsWork, typedSince } from "../forms/drafts.js";
import { useEffect, useRef, useState } from "../lib/html.js";
import { draftsOf } from "../lib/places.js";
import { recall, remember } from "../lib/storage.js";
import { useTable } from "../table/context.js";

/** Any other, such as an amendment, takes the place of the last, and so is sent whole again. */
const ADDS_TO_THE_LAST = ["add_epilogue", "add_line", "add_veil"];

/** A stored epilogue, unless it was sent and has arrived since. */
function unsent({ draft, sentAt } = {}, { view, events }) {
  const isMine = ({ by, data }) => data.type === "EpilogueAdded" && by === view.you.seat;
  return sentAt && events.slice(sentAt).some(isMine) ? undefined : draft;
}

/**
 * `sending(onDone)` is called as the draft is sent, and gives what to call with the reply. That
 * empties the form and calls `onDone`, unless words were typed meanwhile, which then stay.
 */
export function useDraft(type, initial) {
  const table = useTable();
  // Only an epilogue is stored: a line is anonymous, and an amendment's words may be struck.
  const key = type === "add_epilogue" && `${draftsOf(table.place.id, table.token)}:epilogue`;
  const [draft, setState] = useState(() => (key && unsent(recall(key), table)) || initial);
  const form = useRef({ isOpen: true }).current;
  form.draft = draft;
  const store = (value) => key && form.isOpen && remember(key, value);
  useEffect(() => {
    if (!draft) store(undefined);
    return () => (form.isOpen = false);
  }, []);

  function setDraft(next) {
    setState(next);
    store(next && { draft: next });
  }
  function sending(onDone) {
    store(draft && { draft, sentAt: table.view.version });
    return (reply) => {
      const rest = ADDS_TO_THE_LAST.includes(type) ? typedSince(draft, form.draft) : form.draft;
      const goesOn = form.draft !== draft && holdsWork(rest);
      setDraft(goesOn ? rest : undefined);
      if (!goesOn) onDone(reply);
    };
  }
  return { draft, setDraft, sending };
}
