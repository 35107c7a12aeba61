// Keeps one move in flight in each match. Plays each to move 100, then for each line read, plays
// that many more moves in every match and prints the moves a second.
const { io } = require("socket.io-client");
const readline = require("node:readline");

const [url, matches] = process.argv.slice(2);
const post = async (path, body) => {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/cards/${path}`, request)).json();
};

async function open() {
  const { matchID } = await post("create", { numPlayers: 3 });
  const { playerCredentials } = await post(`${matchID}/join`, { playerID: "0", playerName: "Ana" });
  const socket = io(`${url}/cards`, { transports: ["websocket"], forceNew: true });
  const next = (name) => new Promise((resolve) => socket.once(name, (_, data) => resolve(data)));
  socket.emit("sync", matchID, "0", playerCredentials, 3);
  let state = (await next("sync")).state;
  const args = ["I count the coins again, in case they have changed."];
  const payload = { type: "draw", args, playerID: "0", credentials: playerCredentials };
  return async (moves) => {
    for (let move = 0; move < moves; move++) {
      socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, "0");
      state = await next("update");
    }
  };
}

(async () => {
  const players = await Promise.all(Array.from({ length: Number(matches) }, open));
  await Promise.all(players.map((play) => play(100)));
  console.log("ready");
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const started = performance.now();
    await Promise.all(players.map((play) => play(Number(line))));
    console.log((Number(line) * players.length * 1000) / (performance.now() - started));
  }
  process.exit();
})();
