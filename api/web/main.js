// Starts the web table, and picks the page for the address.

import { html, render } from "./lib/html.js";
import { useRoute } from "./lib/route.js";
import { AnalyticsPage } from "./pages/analytics.js";
import { CataloguePage } from "./pages/catalogue.js";
import { GamePage } from "./pages/game.js";
import { JoinPage, ResumePage } from "./pages/join.js";
import { RecapPage } from "./pages/recap.js";
import { PublishedPage, ReplayPage } from "./pages/replay.js";
import { TablePage } from "./table/page.js";
import { Missing } from "./ui/page.js";
import { applyTheme } from "./ui/theme.js";

const PAGES = new Map([
  ["", () => html`<${CataloguePage} />`],
  ["games", ([slug]) => html`<${GamePage} slug=${slug} />`],
  ["join", ([code]) => html`<${JoinPage} code=${code} />`],
  ["claim", ([code]) => html`<${JoinPage} code=${code} isOneUse />`],
  ["seat", (parts) => html`<${ResumePage} parts=${parts} />`],
  ["table", ([id]) => html`<${TablePage} id=${id} />`],
  ["recap", ([id]) => html`<${RecapPage} id=${id} />`],
  ["replay", ([id]) => html`<${ReplayPage} id=${id} />`],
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
