// Starts the web table, and picks the page for the address.

import { html, render } from "./lib/html.js";
import { useRoute } from "./lib/route.js";
import { useLoad } from "./lib/tasks.js";
import { startWorker } from "./notices/push.js";
import { CataloguePage } from "./pages/catalogue.js";
import { GamePage } from "./pages/game.js";
import { JoinPage, ResumePage } from "./pages/join.js";
import { AtTable } from "./people/seats.js";
import { TablePage } from "./table/page.js";
import { Missing, Page, Refusal } from "./ui/page.js";
import { applyTheme } from "./ui/theme.js";

const NOT_LOADED = { message: "This page could not be loaded. Check your connection, and reload." };

/** A page that is not on the way to a game is fetched only when it is opened. */
const later = (file, name) => (props) => {
  const { data: module, problem } = useLoad(() => import(`./pages/${file}.js`), []);
  if (problem) return html`<${Page} narrow><${Refusal} problem=${NOT_LOADED} /><//>`;
  return module && html`<${module[name]} ...${props} />`;
};

const AnalyticsPage = later("analytics", "AnalyticsPage");
const CheckPage = later("check", "CheckPage");
const MePage = later("me", "MePage");
const PublishedPage = later("replay", "PublishedPage");
const RecapPage = later("recap", "RecapPage");
const ReplayPage = later("replay", "ReplayPage");
const SignInPage = later("sign-in", "SignInPage");

const atTable = (Shown, id) => html`<${AtTable} id=${id}><${Shown} id=${id} /><//>`;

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
