// Starts the web table, and picks the page for the address.

import { html, render } from "./lib/html.js";
import { useRoute } from "./lib/route.js";
import { startWorker } from "./notices/push.js";
import { AnalyticsPage } from "./pages/analytics.js";
import { CataloguePage } from "./pages/catalogue.js";
import { CheckPage } from "./pages/check.js";
import { GamePage } from "./pages/game.js";
import { JoinPage, ResumePage } from "./pages/join.js";
import { MePage } from "./pages/me.js";
import { RecapPage } from "./pages/recap.js";
import { PublishedPage, ReplayPage } from "./pages/replay.js";
import { SignInPage } from "./pages/sign-in.js";
import { AtTable } from "./people/seats.js";
import { TablePage } from "./table/page.js";
import { Missing } from "./ui/page.js";
import { applyTheme } from "./ui/theme.js";

const atTable = (Page, id) => html`<${AtTable} id=${id}><${Page} id=${id} /><//>`;

const PAGES = new Map([
  ["", () => html`<${CataloguePage} />`],
  ["games", ([slug]) => html`<${GamePage} slug=${slug} />`],
  ["join", ([code]) => html`<${JoinPage} code=${code} />`],
  ["claim", ([code]) => html`<${JoinPage} code=${code} />`],
  ["seat", (parts) => html`<${ResumePage} parts=${parts} />`],
  ["table", ([id]) => atTable(TablePage, id)],
  ["recap", ([id]) => atTable(RecapPage, id)],
  ["replay", ([id]) => atTable(ReplayPage, id)],
  ["check", ([id]) => (id ? atTable(CheckPage, id) : html`<${CheckPage} />`)],
  ["me", () => html`<${MePage} />`],
  ["device", ([secret]) => html`<${SignInPage} secret=${secret} />`],
  ["published", ([link]) => html`<${PublishedPage} link=${link} />`],
  ["analytics", ([slug]) => html`<${AnalyticsPage} slug=${slug} />`],
]);

function App() {
  const [name = "", ...parts] = useRoute();
  const page = PAGES.get(name)?.(parts) ?? html`<${Missing}>There is no such page.<//>`;
  return html`<div key=${[name, ...parts].join("/")}>${page}</div>`;
}

applyTheme();
render(html`<${App} />`, document.getElementById("app"));
// Everything but notices works without it.
startWorker().catch(() => {});
