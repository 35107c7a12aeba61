// Plays the start of a game through the generated types, and prints the letter that it wrote.
import createClient from "openapi-fetch";
import type { components, paths } from "./tabletale.js";

type Command = components["schemas"]["WithSwordHeavyInHandCommand"];

const SESSIONS = "/v1/games/with-sword-heavy-in-hand/sessions";
const client = createClient<paths>({ baseUrl: process.argv[2] });

const { data: created } = await client.POST(SESSIONS, { body: { name: "Ana" } });
if (!created) throw new Error("no session");
const session = {
  params: { path: { id: created.id } },
  headers: { Authorization: `Bearer ${created.token}` },
};

const commands: Command[] = [
  { type: "start" },
  { type: "create_character", name: "Ysolde", sword: "a debt", stake: "home", care: "habit" },
  { type: "create_companion", name: "Bram", bond: "kin", rift: "a crown", threat: "war" },
  { type: "travel", location: "lake" },
  { type: "write_letter", questions: ["emotion", "token"], text: "Dear Bram" },
];
for (const body of commands) {
  const { data, error } = await client.POST(`${SESSIONS}/{id}/commands`, { ...session, body });
  if (error) throw new Error(error.detail);
  for (const event of data.events) {
    if (event.data.type === "LocationReached") console.log(event.data.location);
  }
}

// @ts-expect-error The types know which places there are.
const nowhere: Command = { type: "travel", location: "moon" };

const { data: view } = await client.GET(`${SESSIONS}/{id}`, session);
console.log(view?.state?.letters[0]?.text);
