import type { PlayPart } from "../../part.ts";
import { dailyQuery, dailyReply } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { cardReader, type DailyRule } from "./card.ts";
import { noteEarlierPlays, ownedDays } from "./days.ts";

function dailiesOf(features: readonly PlayPart[]): (DailyRule & { feature: string })[] {
  return features.flatMap(({ name, daily }) => (daily ? { ...daily, feature: name } : []));
}

/** It offers the dailies of the `served` features. A streak counts those of all. */
export function dailyPart(features: readonly PlayPart[], served: readonly PlayPart[]): PlayPart {
  return {
    name: "daily",
    collections: [ownedDays],
    migrations: [noteEarlierPlays(dailiesOf(features))],
    pages: PAGES,
    routes(api, services) {
      const readCard = cardReader(services, dailiesOf(served));
      api.get(
        "/api/daily",
        {
          schema: {
            tags: ["Challenges"],
            summary: "The day's games, with the caller's results, combined place and streak",
            querystring: dailyQuery,
            response: { 200: dailyReply },
          },
        },
        ({ caller, query }) => readCard(caller?.id, query.date),
      );
    },
  };
}
