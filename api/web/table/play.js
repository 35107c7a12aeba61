// A game under way, or just ended: one column of what happened, which ends in what to do now.

import { wordsIn } from "../forms/drafts.js";
import { lastMoveIn } from "../lib/events.js";
import { html } from "../lib/html.js";
import { shorten } from "../lib/words.js";
import { Composer } from "../moves/composer.js";
import { Moves } from "../moves/list.js";
import { PassageSheet } from "../story/passage-sheet.js";
import { useReadingPlace } from "../story/reading-place.js";
import { Story } from "../story/story.js";
import { Icon } from "../ui/icon.js";
import { Afterwards } from "./afterwards.js";
import { timingOf, useTable } from "./context.js";
import { Cloth, Layout } from "./layout.js";
import { WhileWaiting } from "./notices.js";
import { Sheet } from "./sheet.js";
import { Prompts, Turn, callsMe } from "./turn.js";

function TableSheet() {
  const { view, close } = useTable();
  return html`<${Sheet} title="On the table" kind="cloth" onClose=${close}
    ><${Cloth} view=${view}
  /><//>`;
}

const OnItsWay = ({ letters }) =>
  letters
    .filter(({ draft }) => wordsIn(draft).length)
    .map(
      ({ id, draft }) => html`
        <p key=${id} class="on-its-way prose" dir="auto">
          <span class="eyebrow">Sending </span>${shorten(wordsIn(draft).join(" · "), 200)}
        </p>
      `,
    );

export function Play() {
  const table = useTable();
  const { view, events, game, desk, drafts, show } = table;
  const { seat } = view.you;
  const lastMove = lastMoveIn(events, seat);
  const reading = useReadingPlace({
    key: `${drafts}:seen`,
    version: view.version,
    lastMove,
    isUrgent: view.your_move && view.board.some(({ type }) => type === "timer"),
  });
  const pick = ({ version }) => show(html`<${PassageSheet} version=${version} />`);
  const openTable = () => show(html`<${TableSheet} />`);
  const premise = game?.guide?.premise ?? game?.summary;
  const below = callsMe(table) ? "Your move" : reading.isNewsBelow ? "More has happened" : "Now";
  return html`
    <${Layout} view=${view} timing=${timingOf(table)} onOpenTable=${openTable}>
      <div class="flow">
        ${
          reading.newsAbove &&
          html`<button class="pointer above" onClick=${reading.goToNews}>
            <${Icon} name="up" /><span>${events[reading.newsAbove - 1].text}</span>
          </button>`
        }
        <div
          class="scroll"
          ref=${reading.scroller}
          tabindex="0"
          role="group"
          aria-label="The story so far"
        >
          <div class="column">
            ${premise && html`<p class="premise">${premise}</p>`}
            <${Story}
              events=${events}
              from=${reading.opensAt}
              newFrom=${reading.newFrom}
              onPick=${seat !== null && pick}
            />
            <${OnItsWay} letters=${desk.outbox.letters} />
            <section class="now" aria-label="Now">
              <${Turn} />
              <${WhileWaiting} />
              <${Prompts} board=${view.board} lastMove=${lastMove} />
              <${Moves} />
              ${view.status === "ended" && html`<${Afterwards} />`}
            </section>
          </div>
        </div>
        ${
          reading.isNowBelow &&
          html`<button
            class=${callsMe(table) ? "pointer primary" : "pointer"}
            onClick=${reading.goToNow}
          >
            <${Icon} name="down" /><span>${below}</span>
          </button>`
        }
      </div>
      <${Composer} />
    <//>
  `;
}
