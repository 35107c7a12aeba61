import { createContext } from "../lib/html.js";

/**
 * What controls need beyond a schema: the `events`, the strokes `beneath` a sketch, whether it
 * `sendsStrokes` as they are drawn, and a `problem` with the path of the field `atFault`.
 */
export const Surroundings = createContext({});
