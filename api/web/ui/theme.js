// Light or dark: the system's choice, until a person makes their own.

import { html } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { Icon } from "./icon.js";

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "system";
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (recall("theme") ?? system) === "dark" ? "light" : "dark";
  remember("theme", next === system ? undefined : next);
  applyTheme();
}

export const ThemeSwitch = () => html`
  <button class="quiet" onClick=${switchTheme} aria-label="Switch between light and dark">
    <${Icon} name="theme" />
  </button>
`;
