import { convertEach, NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { Feature } from "#play/public/server.ts";
import { requests } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { OWNED } from "./account.ts";
import { BOARDS, dailyScripts, games } from "./collections.ts";
import { daily } from "./daily.ts";
import { demo } from "./demo.ts";
import { NAMESPACE, serveNamespace } from "./events.ts";
import { format } from "./format.ts";
import { quitGame } from "./play.ts";
import { routes } from "./routes.ts";
import { challenge, settleOverdueGames } from "./saving.ts";
import { scoreBehind } from "./views.ts";

const renamePostponed = convertEach<{ id: string; putBy?: string[] }>(
  "saysLatest",
  ({ putBy, ...latest }) => putBy && { ...latest, postponedIds: putBy },
);

export const socketSays: Feature = {
  name: "socket-says",
  position: 4,
  challenge,
  daily,
  hasDailySince: async (reader, day) => (await reader.count(dailyScripts, { id: { gte: day } }, 1)) > 0,
  migrations: [NOTHING_TO_CONVERT, renamePostponed, NOTHING_TO_CONVERT, NOTHING_TO_CONVERT],
  formats: [format],
  collections: [games, dailyScripts, ...OWNED],
  routes,
  pages: PAGES,
  sockets: { namespace: NAMESPACE, requests, serve: serveNamespace },
  boards: BOARDS,
  sweep: settleOverdueGames,
  deleteAccount: async (services, userId) => void (await quitGame(services, userId, { forGood: true })),
  scoreBehind,
  demo,
};
