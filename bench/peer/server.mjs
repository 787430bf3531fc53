// boardgame.io at its cheapest: in memory, no undo stack, and a move that only carries a card from pile to pile.
import { createRequire } from "node:module";

const { Server, Origins } = createRequire(import.meta.url)("boardgame.io/server");

const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const PILES = 13;

const cards = {
  name: "cards",
  disableUndo: true,
  setup: () => ({
    piles: Array.from({ length: PILES }, (_, value) =>
      SUITS.map((suit, at) => ({ suit, value, up: at > 1 })),
    ),
  }),
  moves: {
    carry({ G }, from) {
      G.piles[(from + 1) % PILES].push(G.piles[from].pop());
    },
  },
  playerView: ({ G }) => ({
    piles: G.piles.map((pile) => pile.map((card) => (card.up ? card : { up: false }))),
  }),
};

const { app, run } = Server({ games: [cards], origins: [Origins.LOCALHOST] });
// It has no option for the address that it listens on.
const listen = app.listen.bind(app);
app.listen = (port, done) => listen(port, "127.0.0.1", done);
const { appServer } = await run(0);
console.log(`running at http://127.0.0.1:${appServer.address().port}`);
