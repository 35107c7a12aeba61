// Keeps one move in flight in each match. Plays each to move 100, then for each line read, plays
// that many more moves in every match and prints the moves a second. A move is done when
// every connected client has the new state.
const { io } = require("socket.io-client");
const readline = require("node:readline");

const [url, matches, clients] = process.argv.slice(2);
const post = async (path, body) => {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  return (await fetch(`${url}/games/cards/${path}`, request)).json();
};

async function connect(matchID, playerID) {
  const { playerCredentials } = await post(`${matchID}/join`, { playerID, playerName: "Ana" });
  const socket = io(`${url}/cards`, { transports: ["websocket"], forceNew: true });
  const next = (name) => new Promise((resolve) => socket.once(name, (_, data) => resolve(data)));
  socket.emit("sync", matchID, playerID, playerCredentials, 4);
  return { socket, next, credentials: playerCredentials, state: (await next("sync")).state };
}

async function open() {
  const { matchID } = await post("create", { numPlayers: 4 });
  const seats = [];
  for (let seat = 0; seat < Number(clients); seat++) seats.push(await connect(matchID, `${seat}`));
  let { socket, credentials, state } = seats[0];
  const args = ["I count the coins again, in case they have changed."];
  const payload = { type: "draw", args, playerID: "0", credentials };
  return async (moves) => {
    for (let move = 0; move < moves; move++) {
      socket.emit("update", { type: "MAKE_MOVE", payload }, state._stateID, matchID, "0");
      [state] = await Promise.all(seats.map((each) => each.next("update")));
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
