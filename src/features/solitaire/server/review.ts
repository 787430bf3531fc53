import { must } from "#kernel/must.ts";
import type { Services } from "#platform/public/server.ts";
import { holdAccount } from "#site/public/server.ts";
import type { Review } from "../contract.ts";
import type * as tasks from "../tasks.ts";
import { type Game, reviews, type Step } from "./collections.ts";
import { readPath } from "./games.ts";
import { refusal, secrecyOf } from "./refusals.ts";
import { isSecret } from "./views.ts";

function toReview(
  path: Step[],
  { lastWinnable, firstLost, line: moves }: ReturnType<typeof tasks.review>,
): Review {
  const [winnable, lost] = [path[lastWinnable], path[firstLost]];
  if (!winnable) {
    const isLost = firstLost === 0;
    return {
      winnable: isLost ? false : null,
      outcome: isLost ? "never-winnable" : "undecided",
      losingMove: null,
      line: null,
    };
  }
  const found = { winnable: true, losingMove: null, line: { version: winnable.version, moves } };
  if (firstLost > lastWinnable + 1) return { ...found, outcome: "undecided" };
  if (!lost) return { ...found, outcome: "still-winnable" };
  const losingMove = { version: lost.version, number: lost.moves, move: must(lost.move) };
  return { ...found, outcome: "lost-by-a-move", losingMove };
}

/** `beforeSolving` may refuse. An undecided review is not stored, since the solver may decide it when the server is less busy. */
export async function reviewGame(
  { store, clock, workers }: Services,
  game: Game,
  beforeSolving: () => Promise<void>,
): Promise<Review> {
  if (isSecret(game, clock.now())) throw secrecyOf(game);
  if (game.status === "playing") throw refusal("solitaire/not-over");
  if (game.status === "won") return { winnable: true, outcome: "won", losingMove: null, line: null };
  const known = await store.get(reviews, game.id);
  if (known) return known;

  await beforeSolving();
  const path = await readPath(store, game);
  const states = path.map(({ state }) => state);
  const review = toReview(
    path,
    await workers.of<typeof tasks>("solitaire", { owner: game.userId })("review", {
      variant: game.variant,
      states,
    }),
  );
  if (review.outcome === "undecided") return review;
  await store.transaction(game.userId, async (tx) => {
    if (await holdAccount(tx, game.userId)) await tx.put(reviews, { id: game.id, ...review });
  });
  return review;
}
