import { createContext } from "../lib/html.js";

/** What controls need beyond a schema: the `events`, and the strokes `beneath` a sketch. */
export const Surroundings = createContext({});
