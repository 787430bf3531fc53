import { idParams as params } from "#platform/public/contract.ts";
import { callerOf } from "#platform/public/http.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { PlayPart } from "../../part.ts";
import { claimReply, dayReply } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { checkClaims, claim, readDay } from "./claims.ts";
import { CHAMPIONSHIP, countDone, creditGuest, noteProgress, ownedAttempts } from "./progress.ts";
import { challengesOn, keepPlayedDays, unvaried } from "./rotation.ts";

const tags = ["Challenges"];

/** It offers the challenges of the `served` features, and follows the games of all. */
export function challengesPart(features: readonly PlayPart[], served: readonly PlayPart[]): PlayPart {
  const all = served.flatMap(({ challenge }) => challenge ?? []);
  return {
    name: "challenges",
    collections: [ownedAttempts, unvaried],
    migrations: [
      NOTHING_TO_CONVERT,
      keepPlayedDays,
      // The days of the daily, which an older program would leave behind when it deletes an account.
      NOTHING_TO_CONVERT,
    ],
    async onGameEnd(tx, { calendar }, end) {
      if (end.paysNothing) return;
      const rules = [features.find(({ name }) => name === end.game)?.challenge ?? []].flat();
      for (const rule of await challengesOn(tx, rules, calendar.day(end.at)))
        await noteProgress(tx, calendar, rule, end);
    },
    onGuestSignUp: creditGuest,
    check: checkClaims,
    pages: PAGES,
    boards: [CHAMPIONSHIP],
    // Clearing the board begins a new season, so a score may be less than all that was done.
    scoreBehind: async (reader, userId, { score }) => Math.min(score, await countDone(reader, userId)),
    routes(api, services) {
      api.get(
        "/api/challenges",
        {
          schema: {
            tags,
            summary: "Today's challenges, and a member's progress",
            response: { 200: dayReply },
          },
        },
        ({ caller }) => readDay(services, all, caller?.guest ? undefined : caller?.id),
      );
      api.post(
        "/api/challenges/:id/claim",
        {
          config: { access: "user" },
          schema: {
            tags,
            summary: "Pay a finished challenge into the wallet, once",
            params,
            response: { 200: claimReply },
          },
        },
        (request) => claim(services, all, callerOf(request).id, request.params.id),
      );
    },
  };
}
