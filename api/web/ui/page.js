// The frame of every page but the table, and the states that any page can be in.

import { classes, html, useEffect, useRef } from "../lib/html.js";
import { href } from "../lib/route.js";
import { Icon } from "./icon.js";
import { useTitle } from "./tab.js";
import { ThemeSwitch } from "./theme.js";

export function Page({ title, narrow, children }) {
  const main = useRef();
  useTitle(title);
  useEffect(() => {
    if (document.activeElement === document.body) main.current.focus({ preventScroll: true });
  }, []);
  return html`
    <header class="masthead">
      <a class="brand" href=${href()}><img src="web/icon.svg" alt="" />Tabletale</a>
      <nav aria-label="Site">
        <a href=${href("join")}>Join</a>
        <a href=${href("me")} class="you"><${Icon} name="person" />You</a>
        <a href=${href("analytics")} class="if-room">Analytics</a>
        <a href=${href("check")} class="if-room">Check a game</a>
        <a href="docs" class="if-room">API</a>
        <${ThemeSwitch} />
      </nav>
    </header>
    <main class=${classes("page", narrow && "narrow")} ref=${main} tabindex="-1">${children}</main>
  `;
}

export const Refusal = ({ problem }) =>
  problem && html`<p class="refusal" role="alert">${problem.message}</p>`;

export const Loading = ({ problem }) =>
  problem
    ? html`<${Refusal} problem=${problem} />`
    : html`<p class="loading" role="status">One moment…</p>`;

export const Missing = ({ children }) => html`
  <${Page} title="Not found" narrow>
    <h1>Nothing here</h1>
    <p class="lead">${children}</p>
    <a class="button" href=${href()}>See the games</a>
  <//>
`;

export const NoPlace = () => html`
  <${Missing}>
    This device has no place at that table. Ask the host for a link or, if you sit there on another
    device,${" "}<a href=${href("device")}>bring your tables here</a>.
  <//>
`;
