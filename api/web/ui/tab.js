// The tab's title and icon, which also show when it is the player's move.

import { useEffect } from "../lib/html.js";

const tab = { title: undefined, isCalling: false };

function show(changes) {
  const { title, isCalling } = Object.assign(tab, changes);
  document.title = [isCalling && "Your move", title, "Tabletale"].filter(Boolean).join(" · ");
  const icon = document.querySelector("link[rel=icon]");
  const wanted = isCalling ? "web/icons/your-move.svg" : "web/icon.svg";
  if (icon.getAttribute("href") !== wanted) icon.setAttribute("href", wanted);
}

export function useTitle(title) {
  useEffect(() => show({ title }), [title]);
}

export function useCall(isCalling) {
  useEffect(() => {
    show({ isCalling });
    return () => show({ isCalling: false });
  }, [isCalling]);
}
