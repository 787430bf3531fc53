import { type Api, callerOf, createRateLimit } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import {
  finishBody,
  game,
  hint,
  gameParams as params,
  refusedFinish,
  refusedWithGame,
  review,
  versionBody,
  winnableReply,
} from "../contract.ts";
import { finishGame } from "./finishing.ts";
import { readGame } from "./games.ts";
import { giveHint, readWinnable, rewindGame } from "./hints.ts";
import { reviewGame } from "./review.ts";

const tags = ["Solitaire"];
/** A hint along a known win, and a review that was made before, do not count. */
const SOLVER_RUNS = { times: 120, perSeconds: 60 };

export function solverRoutes(api: Api, services: Services): void {
  const limit = createRateLimit(SOLVER_RUNS, services.settings);
  // Apart, so that a page that asks after every move leaves the hints their share.
  const limitVerdicts = createRateLimit(SOLVER_RUNS, services.settings);

  api.get(
    "/v1/game/:gameID/winnable",
    {
      config: { subject: { kind: "game", param: "gameID" }, access: "player" },
      schema: {
        tags,
        summary: "Whether a game of FreeCell can still be won. It stays ranked",
        params,
        response: { 200: winnableReply },
      },
    },
    (request) => {
      const userId = callerOf(request).id;
      return readWinnable(services, { userId, gameId: request.params.gameID }, () => limitVerdicts(userId));
    },
  );

  api.post(
    "/v1/game/:gameID/rewind",
    {
      config: { subject: { kind: "game", param: "gameID" }, access: "player" },
      schema: {
        tags,
        summary: "Undo a lost game to the last position that could be won. It counts as a hint",
        params,
        body: versionBody,
        response: { 200: game, 409: refusedWithGame },
      },
    },
    (request) => {
      const userId = callerOf(request).id;
      return rewindGame(services, { ...request.body, userId, gameId: request.params.gameID }, () =>
        limit(userId),
      );
    },
  );

  api.post(
    "/v1/game/:gameID/hint",
    {
      config: { subject: { kind: "game", param: "gameID" }, access: "player" },
      schema: {
        tags,
        summary: "Whether the game can still be won, and how. It makes the game unranked",
        params,
        body: versionBody,
        response: { 200: hint, 409: refusedWithGame },
      },
    },
    (request) => {
      const userId = callerOf(request).id;
      const asking = { userId, gameId: request.params.gameID, version: request.body.version };
      return giveHint(services, asking, () => limit(userId));
    },
  );

  api.post(
    "/v1/game/:gameID/finish",
    {
      config: { subject: { kind: "game", param: "gameID" }, access: "player" },
      schema: {
        tags,
        summary: "Play the game out, when canFinish says so",
        params,
        body: finishBody,
        response: { 200: game, 400: refusedWithGame, 409: refusedFinish },
      },
    },
    (request) => {
      const userId = callerOf(request).id;
      return finishGame(services, { ...request.body, userId, gameId: request.params.gameID }, () =>
        limit(userId),
      );
    },
  );

  api.get(
    "/v1/game/:gameID/review",
    {
      config: { subject: { kind: "game", param: "gameID" } },
      schema: {
        tags,
        summary: "Where a finished game was lost, and a win from just before",
        params,
        response: { 200: review },
      },
    },
    async ({ caller, params, ip }) =>
      reviewGame(services, await readGame(services, caller, params.gameID), () => limit(caller?.id ?? ip)),
  );
}
