// Each open vote: its question, who has voted, and a button for each answer.

import { fieldOf } from "../forms/fields.js";
import { html } from "../lib/html.js";
import { useTable } from "../table/context.js";
import { PUBLISHING_WARNING } from "../table/publishing.js";
import { Refusal } from "../ui/page.js";
import { Ballot } from "../widgets/papers.js";
import { Send } from "./action.js";
import { formOf } from "./folder.js";
import { useIsReady } from "./move.js";

function Answers({ offer }) {
  const { desk } = useTable();
  const isReady = useIsReady();
  const choice = fieldOf(offer.action.schema).fields.find(({ name }) => name === "choice");
  const only = { key: JSON.stringify(choice.value), label: choice.shown ?? "Vote" };
  const vote = ({ submitter }) =>
    isReady && submitter && desk.send(offer, { choice: { key: submitter.value } });
  return html`
    <form class="answers" aria-label="Your vote" ...${formOf(offer.action, vote)}>
      ${(choice.options ?? [only]).map(
        ({ key, label, hint }) => html`
          <button type="submit" name="choice" value=${key} aria-disabled=${!isReady}>
            ${label}${hint && html`<small class="hint">${hint}</small>`}
          </button>
        `,
      )}
      <${Refusal} problem=${offer.problem} />
    </form>
  `;
}

function OpenVote({ widget }) {
  const { view, events, desk } = useTable();
  const { ballot, title, proposer } = widget;
  const offer = desk.offers
    .in("ballot")
    .find(
      ({ action, status }) =>
        status === "open" && action.type === "vote" && action.example.ballot === ballot,
    );
  // A ballot's id is the version of the event that opened it.
  const isOnPublishing = events[ballot - 1]?.data.terms?.purpose === "publish";
  return html`
    <div class="widget is-ballot">
      <h3 class="prose" dir="auto">${title}</h3>
      ${isOnPublishing && view.status !== "ended" && html`<p class="notice">${PUBLISHING_WARNING}</p>`}
      <${Ballot} ...${widget} />
      ${offer && html`<${Answers} key=${offer.key} offer=${offer} />`}
      ${
        proposer === view.you.seat &&
        html`<${Send} class="link" command=${{ type: "withdraw", ballot }}>
          Withdraw my proposal
        <//>`
      }
    </div>
  `;
}

export const Ballots = () =>
  useTable()
    .view.board.filter((widget) => widget.type === "ballot")
    .map((widget) => html`<${OpenVote} key=${widget.ballot} widget=${widget} />`);
