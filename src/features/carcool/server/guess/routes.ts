import { idParams } from "#platform/public/contract.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { findOne } from "#platform/public/store.ts";
import * as contract from "../../guess-contract.ts";
import { finish, guess, guessGames, loadOwnGame, toGameView, withoutAnswer } from "./games.ts";

const tags = ["Carcool"];
const config = { access: "player" } as const;
const ofGame = { ...config, subject: { kind: "game", param: "id" } } as const;

export function guessRoutes(api: Api, services: Services): void {
  const { store } = services;

  api.get(
    "/api/guesses/:id",
    {
      config: ofGame,
      schema: {
        tags,
        summary: "The caller's game of Guess the score",
        params: idParams,
        response: { 200: contract.guessGame },
      },
    },
    async (request) => toGameView(await loadOwnGame(store, callerOf(request).id, request.params.id)),
  );

  api.post(
    "/api/guesses/:id",
    {
      config: ofGame,
      schema: {
        tags,
        summary: "Guess a car's total",
        params: idParams,
        body: contract.guessBody,
        response: { 200: contract.guessGame },
      },
    },
    (request) => guess(services, callerOf(request).id, request.params.id, request.body),
  );

  api.post(
    "/api/guesses/:id/finish",
    {
      config: ofGame,
      schema: {
        tags,
        summary: "End the game as it stands",
        params: idParams,
        response: { 200: contract.guessGame },
      },
    },
    (request) => finish(services, callerOf(request).id, request.params.id),
  );

  api.get(
    "/api/guess-rounds/:contestId",
    {
      config: { subject: { kind: "contest", param: "contestId" } },
      schema: {
        tags,
        summary: "A round's cars without their answers, for the big screen",
        params: contract.roundParams,
        response: { 200: contract.roundCars },
      },
    },
    async ({ params }) => {
      const game = await findOne(store, guessGames, {
        where: { contestId: params.contestId },
      });
      return { cars: game?.cars.map(withoutAnswer) ?? [] };
    },
  );
}
