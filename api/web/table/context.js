import { createContext, useContext } from "../lib/html.js";

/** The table as its present player has it. `Table` in page.js says what that holds. */
export const TableContext = createContext();

export const useTable = () => useContext(TableContext);

export const actionOf = (view, type) => view.actions.find((action) => action.type === type);

export const nameOf = ({ character, name }) => character ?? name;
