import { createContext } from "../lib/html.js";

/** What some controls need beyond their schema: the `events`, and the strokes `beneath` a sketch. */
export const Surroundings = createContext({});
