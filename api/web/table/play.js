// A game under way, or just ended.

import { html } from "../lib/html.js";
import { Widgets, partsOf } from "../widgets/board.js";
import { Composer } from "./action.js";
import { Afterwards } from "./afterwards.js";
import { useTable } from "./context.js";
import { EventDialog } from "./event-dialog.js";
import { Moves, Pressing, Turn, isMyMove } from "./moves.js";
import { useOffers } from "./offers.js";
import { Panes } from "./panes.js";
import { Seats } from "./seats.js";
import { Latest, Story } from "./story.js";

export function Play() {
  const { view, events, drafts, show } = useTable();
  const { seat } = view.you;
  const isOver = view.status === "ended";
  const narration = useOffers(view, "story", drafts);
  const pick = ({ version }) => show(html`<${EventDialog} version=${version} />`);
  const isAtHand = (each) =>
    each.type === "dice" || (each.cards?.length && seat !== null && each.seat === seat);
  const atHand = view.board.filter(isAtHand);
  const now = html`
    <${Seats} view=${view} />
    ${!isOver && html`<${Latest} events=${events} />`}
    <${Turn} />
    <${Pressing} />
    ${
      !isOver &&
      atHand.length > 0 &&
      html`<div class="at-hand cloth pieces"><${Widgets} widgets=${atHand} /></div>`
    }
    <${Moves} />
    ${isOver && html`<${Afterwards} />`}
  `;
  const story = html`
    <${Story} events=${events} onPick=${seat !== null && pick} />
    ${narration.map((action) => html`<${Composer} key=${action.key} action=${action} />`)}
  `;
  return html`<${Panes}
    nowLabel="Play"
    isCalling=${isMyMove(view)}
    now=${now}
    story=${story}
    widgets=${partsOf(view.board).lying}
    seat=${seat}
  />`;
}
