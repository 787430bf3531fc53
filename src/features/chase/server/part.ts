import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { Feature } from "#play/public/server.ts";
import { PAGES } from "../pages.ts";
import { OWNED } from "./account.ts";
import { arenaFormat } from "./arena.ts";
import { dailySeeds } from "./collections.ts";
import { demo } from "./demo.ts";
import { classicFormat, survivalFormat } from "./format.ts";
import { addRelics, presumePlayed } from "./migrations.ts";
import { boards, challenge, scoreBehind } from "./results.ts";
import { routes } from "./routes.ts";
import { daily, survivalChallenge } from "./survival/today.ts";

export const chase: Feature = {
  name: "chase",
  position: 5,
  challenge: [survivalChallenge, challenge],
  daily,
  hasDailySince: async (reader, day) => (await reader.count(dailySeeds, { id: { gte: day } }, 1)) > 0,
  migrations: [NOTHING_TO_CONVERT, NOTHING_TO_CONVERT, presumePlayed, NOTHING_TO_CONVERT, addRelics],
  formats: [classicFormat, survivalFormat, arenaFormat],
  collections: [...OWNED, dailySeeds],
  routes,
  pages: PAGES,
  boards,
  scoreBehind,
  demo,
};
