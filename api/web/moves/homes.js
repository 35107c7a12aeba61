// Where on the page each action is shown.

const HOMES = {
  narrate: "composer",
  vote: "ballot",
  withdraw: "ballot",
  return_to_seat: "moves",
  nudge: "turn",
  wave_on: "turn",
  resume: "banner",
  start: "lobby",
  add_bot: "lobby",
  rewind: "passage",
  strike: "passage",
  amend: "passage",
  x_card: "signals",
  pause: "signals",
  fast_forward: "signals",
  traffic_light: "signals",
  add_line: "limits",
  add_veil: "limits",
  set_rating: "limits",
  reveal_entropy: "nowhere",
};

export const homeOf = ({ type, kind }) => HOMES[type] ?? (kind === "table" ? "menu" : "moves");

export const actionsIn = (view, home) => view.actions.filter((action) => homeOf(action) === home);

export const actionOf = (view, type) => view.actions.find((action) => action.type === type);

/** The action with some fields' schemas changed. A field that is given as null is left out. */
export function narrowed(action, changes) {
  const fields = Object.entries({ ...action.schema.properties, ...changes });
  const properties = Object.fromEntries(fields.filter(([, schema]) => schema !== null));
  return { ...action, schema: { ...action.schema, properties } };
}
