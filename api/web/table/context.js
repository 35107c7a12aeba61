import { createContext, useContext } from "../lib/html.js";

/** The table as its present player has it: `place`, `token`, `view`, `events`, `send` and `show`. */
export const TableContext = createContext();

export const useTable = () => useContext(TableContext);

export const actionOf = (view, type) => view.actions.find((action) => action.type === type);

export const nameOf = ({ character, name }) => character ?? name;
