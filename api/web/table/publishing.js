// The public link: asking for one, and the lasting sign that there is one.

import { html } from "../lib/html.js";
import { linkTo } from "../lib/route.js";
import { Send } from "../moves/action.js";
import { CopyLink } from "../ui/share.js";
import { useTable } from "./context.js";

export const PUBLISHING_WARNING =
  "The game is still going, so everything written from now on will be public too, as it is written.";

export function Publishing({ onAsked }) {
  const { view, events } = useTable();
  const { published } = view;
  if (published) {
    return html`
      <${CopyLink}
        link=${location.origin + published}
        label="Public recap link"
        hint="To read the story"
      />
      <${CopyLink}
        link=${linkTo("published", published.split("/").at(-1))}
        label="Public replay link"
        hint="To watch it move by move"
      />
      <${Send} command=${{ type: "unpublish" }}>Revoke the public link<//>
    `;
  }
  const isOnPublishing = ({ data }) => data.terms?.purpose === "publish";
  const { data: last } = events.findLast(isOnPublishing) ?? {};
  const isPending = view.board.some((widget) => widget.ballot && widget.ballot === last?.ballot);
  return html`
    <p class="hint">
      If everyone agrees, anyone with the link can read the story and watch its replay.
    </p>
    ${view.status !== "ended" && html`<p class="notice">${PUBLISHING_WARNING}</p>`}
    ${isPending && html`<p class="notice" role="status">Asked. Waiting for everyone to agree.</p>`}
    ${last?.carried === false && html`<p class="notice" role="status">Not everyone agreed, so the story stays private.</p>`}
    <${Send} command=${{ type: "publish" }} onSent=${onAsked}>Ask to publish<//>
  `;
}

export function PublicBanner() {
  const { view } = useTable();
  if (!view.published || view.status === "ended") return null;
  return html`
    <div class="banner public">
      <p><strong>Public.</strong> Anyone with the link can read what is written here.</p>
      <${Send} class="link" command=${{ type: "unpublish" }}>Make private<//>
    </div>
  `;
}
