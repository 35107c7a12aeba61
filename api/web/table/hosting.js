// The table's actions that need more care than a plain form: abandoning, and reissuing a seat.

import { html } from "../lib/html.js";
import { linkTo } from "../lib/route.js";
import { Action } from "../moves/action.js";
import { narrowed } from "../moves/homes.js";
import { Share } from "../ui/share.js";
import { useTable } from "./context.js";
import { Sheet } from "./sheet.js";

/** The action with a yes or no field turned into a choice that has no default. */
function asking(action, name, description, answers) {
  const column = (at) => answers.map((answer) => answer[at]);
  const field = { description, enum: column(0), "x-labels": column(1), "x-hints": column(2) };
  const { schema, ...rest } = narrowed(action, { [name]: field });
  return { ...rest, schema: { ...schema, required: [...schema.required, name] } };
}

const ASK_FIRST = [
  true,
  "Ask everyone first",
  "If all agree, every secret opens, and the game can be checked and exported.",
];
const STOP_NOW = [
  false,
  "Stop it now",
  "The story can still be read. Its secrets stay closed for good, so it can never be checked or exported.",
];

export function Abandon({ action }) {
  const { view, close } = useTable();
  const isAlone = view.seats.every((seat) => seat.bot || seat.seat === view.you.seat);
  const isBeingVotedOn = view.you.host && action.schema.properties.ask_everyone?.enum?.length === 1;
  const answers =
    !view.you.host || isAlone ? [ASK_FIRST] : isBeingVotedOn ? [STOP_NOW] : [ASK_FIRST, STOP_NOW];
  const asked = asking(action, "ask_everyone", "How?", answers);
  const description = "Ends the game before its story is over. It cannot be taken up again.";
  return html`<${Action} action=${{ ...asked, description }} onSent=${close} />`;
}

function ReissuedSheet({ code }) {
  return html`
    <${Sheet} title="The seat’s new link" onClose=${useTable().close}>
      <p>Give this to whoever takes the seat. It works once, and is not shown again.</p>
      <${Share} link=${linkTo("claim", code)} label="Link to the seat" code=${code} />
    <//>
  `;
}

/** The host's own seat is left out, since reissuing it would lock them out. */
export function Reissue({ action }) {
  const { view, show } = useTable();
  const { seat } = action.schema.properties;
  const isOthers = (_, at) => seat.enum[at] !== view.you.seat;
  const others = {
    ...seat,
    enum: seat.enum.filter(isOthers),
    "x-labels": seat["x-labels"].filter(isOthers),
  };
  if (!others.enum.length) return null;
  const forOthers = narrowed(action, { seat: others });
  const asked = asking(forOthers, "new_player", "Who will use the link?", [
    [false, "The same player", "On a new device. What they wrote is still theirs."],
    [true, "Someone else", "They cannot change or erase what was written before."],
  ]);
  const description =
    "Makes a new link to a seat. Whoever has the seat now loses it, at the latest when the link is used.";
  const onSent = ({ join_code }) => show(html`<${ReissuedSheet} code=${join_code} />`);
  return html`<${Action} action=${{ ...asked, description }} onSent=${onSent} />`;
}
