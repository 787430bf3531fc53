// Takes in a game that was played with no network. Its inputs then follow as those of any other.

import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { choice, noContent, whole } from "#platform/public/contract.ts";
import { type Api, badInput, callerOf } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { HOUR } from "#platform/public/shared.ts";
import { requireAccount } from "#site/public/server.ts";
import { knowsRules } from "../rules/classic/replay.ts";
import { DIFFICULTIES } from "../rules/classic/tuning.ts";
import { isOffline, OFFLINE_PREFIX, type OfflineStart, offlineRunOf } from "../rules/offline.ts";
import { SURVIVAL_VERSION } from "../rules/survival/replay.ts";
import { getFinished, type OpenGame, openGames } from "./collections.ts";
import { refusal } from "./refusals.ts";

/** It is dated back by this much, which is how long its inputs may then be. */
const LONGEST = HOUR;
/** Of one player's, whose inputs have not come yet. The oldest makes room. */
const MOST_WAITING = 100;

const params = z.object({
  id: z
    .string()
    .regex(new RegExp(`^${OFFLINE_PREFIX}[\\d-]{8,48}$`), msg("That is not the id of an offline game.")),
});
const body = z.object({
  mode: choice(["classic", "survival"]),
  difficulty: choice(DIFFICULTIES).describe("Survival ignores it"),
  seed: whole(0, 2 ** 31 - 1),
  rulesVersion: whole(1, 1000),
});

function openOfflineGame(
  { store, clock }: Services,
  userId: string,
  id: string,
  start: OfflineStart,
): Promise<void> {
  const { mode, ...setup } = start;
  if (mode === "survival" ? setup.rulesVersion > SURVIVAL_VERSION : !knowsRules(setup))
    throw badInput({ rulesVersion: msg("This site does not have those rules.") });
  const begun = { id, userId, createdAt: clock.now() - LONGEST };
  const game: OpenGame =
    mode === "survival" ? { ...begun, ...offlineRunOf(start), mode } : { ...begun, ...setup };
  return commitChange(store, userId, async (tx) => {
    const known = (await tx.get(openGames, id)) ?? (await getFinished(tx, id));
    if (known && known.userId !== userId) throw refusal("chase/not-yours");
    if (known) return;
    await requireAccount(tx, userId);
    const waiting = (await tx.find(openGames, { where: { userId }, by: "createdAt", sort: "desc" })).filter(
      isOffline,
    );
    await tx.deleteMany(
      openGames,
      waiting.slice(MOST_WAITING - 1).map((each) => each.id),
    );
    await tx.insert(openGames, game);
  });
}

export function offlineRoutes(api: Api, services: Services): void {
  api.put(
    "/chase/offline-games/:id",
    {
      config: { access: "player" },
      schema: {
        tags: ["Monster Chase"],
        summary:
          "Open a game that was played with no network, for its inputs. It is not ranked, and unlocks nothing",
        params,
        body,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await openOfflineGame(services, callerOf(request).id, request.params.id, request.body);
      return reply.code(204).send();
    },
  );
}
