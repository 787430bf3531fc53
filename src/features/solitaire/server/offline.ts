// A game that was played with no network arrives whole. The browser knew its deal, so it is never ranked.
import { z } from "zod";
import { seededRandom } from "#kernel/random.ts";
import { choice, whole } from "#platform/public/contract.ts";
import { type Api, callerOf, createRateLimit } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { DAY, SECOND } from "#platform/public/shared.ts";
import { newId } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import { drawInput, game as gameView, suitsInput } from "../contract.ts";
import { fullMove, isShortMove, MOST_OFFLINE_MOVES } from "../rules/short-moves.ts";
import { randomState, VARIANT_IDS, VARIANTS } from "../rules/variants.ts";
import { type Game, gameQuota, games, type ShortStep, type Step, stepId, steps } from "./collections.ts";
import { layDown } from "./dealing.ts";
import { gameOf, moved, positionOf, shortStepAfter } from "./history.ts";
import { givenUp } from "./play.ts";
import { refusal } from "./refusals.ts";
import { recordResult } from "./results.ts";
import { secondsOf, toView } from "./views.ts";

/** For each account, since each is replayed. The outbox waits, and sends the rest later. */
const GAMES_SENT = { times: 30, perSeconds: 60 };

const offlineGame = z.object({
  variant: choice(VARIANT_IDS),
  drawCount: drawInput.describe("For Klondike"),
  suits: suitsInput.describe("For Spider"),
  seed: whole(0, 2 ** 31 - 1),
  moves: z
    .array(z.string().refine(isShortMove, "That is not a move."))
    .min(1)
    .max(MOST_OFFLINE_MOVES)
    .describe("Each is the indexes of two places and a number of cards, parted by spaces"),
  seconds: whole(0, DAY / SECOND),
});
type OfflineGame = z.output<typeof offlineGame>;

/** Judges every move, and spreads them evenly over the time that was given. A game that is not won is given up. */
function replay(
  dealt: Game,
  { moves, seconds }: OfflineGame,
  now: number,
): { ended: Game; played: (Step | ShortStep)[] } {
  const rules = VARIANTS[dealt.variant];
  const played: (Step | ShortStep)[] = [];
  let position = positionOf(dealt);
  for (const [count, short] of moves.entries()) {
    const { game, state } = position;
    if (rules.isWon(state)) throw refusal("solitaire/game-over");
    const given = fullMove(short, state);
    const move = (given.src === "draw" && rules.drawMove(state)) || given;
    const result = rules.validateMove(state, move);
    if (!result.ok) throw refusal(result.reason);
    const at = now - Math.round(seconds * SECOND * (1 - count / Math.max(1, moves.length - 1)));
    position = moved(position, result.value, at);
    position.game.startedAt ??= at;
    const { id, version } = position.game;
    played.push(
      shortStepAfter(game, move, at) ?? {
        id: stepId(id, version),
        version,
        action: "move",
        move,
        state: rules.encode(result.value),
        moves: version,
        seconds: secondsOf(position.game, at),
        previousHead: game.head,
      },
    );
  }
  const last = gameOf(position);
  return { ended: rules.isWon(position.state) ? { ...last, status: "won" } : givenUp(last, now), played };
}

export function offlineRoutes(api: Api, services: Services): void {
  const limit = createRateLimit(GAMES_SENT, services.settings);
  api.post(
    "/v1/offline-games",
    {
      config: { access: "player" },
      schema: {
        tags: ["Solitaire"],
        summary: "Send a whole game that was played with no network. It is not ranked",
        body: offlineGame,
        response: { 201: gameView },
      },
    },
    async (request, reply) => {
      const [userId, { body }, now] = [callerOf(request).id, request, services.clock.now()];
      await limit(userId);
      const rules = VARIANTS[body.variant];
      const dealt: Game = {
        id: newId(),
        userId,
        variant: body.variant,
        status: "playing",
        version: 0,
        state: rules.encode(randomState(rules, body, seededRandom(body.seed))),
        moves: 0,
        ranked: false,
        deal: "supplied",
        createdAt: now,
        changedAt: now,
        head: 0,
      };
      const { ended, played } = replay(dealt, body, now);
      const saved = await commitChange(services.store, userId, async (tx) => {
        await requireAccount(tx, userId);
        await gameQuota.require(tx, services, userId);
        await layDown(tx, dealt);
        await tx.insertMany(steps, played);
        await tx.put(games, ended);
        await recordResult(tx, services, ended);
        return toView(ended, now);
      });
      return reply.code(201).send(saved);
    },
  );
}
