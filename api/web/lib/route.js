// Pages live in the fragment, which a browser never sends, so codes and tokens reach no log.

import { useLayoutEffect, useState } from "./html.js";

const current = () =>
  location.hash
    .split("/")
    .slice(1)
    .map((part) => part.replace(/[^\w-]/g, ""));

export const href = (...parts) => `#/${parts.join("/")}`;

export const linkTo = (...parts) => new URL(href(...parts), location.href).href;

/** Goes to a page, and leaves the present address out of the browser's history. */
export const redirect = (...parts) => location.replace(href(...parts));

export function useRoute() {
  const [route, setRoute] = useState(current);
  useLayoutEffect(() => {
    const follow = () => {
      setRoute(current());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
