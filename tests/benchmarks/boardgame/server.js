// boardgame.io with a game about as heavy as ours: a deck, hidden hands, a line of prose a move.
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [port, databaseUrl] = process.argv.slice(2);
const game = {
  name: "cards",
  setup: () => ({ pile: [...Array(52).keys()], hands: { 0: [], 1: [], 2: [], 3: [] }, said: "" }),
  turn: { activePlayers: { all: "play" } },
  disableUndo: true,
  playerView: ({ G, playerID }) => ({ said: G.said, hand: G.hands[playerID] }),
  moves: {
    draw: ({ G, playerID, random }, said) => {
      const hand = G.hands[playerID];
      hand.push(...G.pile.splice(random.Die(G.pile.length) - 1, 1));
      if (hand.length > 2) G.pile.push(hand.shift());
      G.said = said;
    },
  },
};

const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined;
const server = Server({ games: [game], db, origins: [] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
