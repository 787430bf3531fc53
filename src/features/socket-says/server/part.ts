import { pathToFileURL } from "node:url";
import { Command } from "commander";
import { convertEach, NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import type { Feature } from "#play/public/server.ts";
import { requests } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { OWNED } from "./account.ts";
import { BOARDS, games } from "./collections.ts";
import { demo } from "./demo.ts";
import { NAMESPACE, serveNamespace } from "./events.ts";
import { format } from "./format.ts";
import { quitGame } from "./play.ts";
import { CLIENT_FILE, routes } from "./routes.ts";
import { challenge, settleOverdueGames } from "./saving.ts";
import { scoreBehind } from "./views.ts";

function saysCommand(): Command {
  return new Command("says")
    .description("play Socket Says in this terminal")
    .argument("[url]", "the site's address", "http://localhost:8080")
    .action(async (pitstopUrl: string) => {
      Object.assign(globalThis, { pitstopUrl });
      await import(pathToFileURL(CLIENT_FILE).href);
    });
}

const renamePostponed = convertEach<{ id: string; putBy?: string[] }>(
  "saysLatest",
  ({ putBy, ...latest }) => putBy && { ...latest, postponedIds: putBy },
);

export const socketSays: Feature = {
  name: "socket-says",
  position: 4,
  challenge,
  migrations: [NOTHING_TO_CONVERT, renamePostponed],
  formats: [format],
  collections: [games, ...OWNED],
  routes,
  pages: PAGES,
  sockets: { namespace: NAMESPACE, requests, serve: serveNamespace },
  boards: BOARDS,
  commands: () => [saysCommand()],
  sweep: settleOverdueGames,
  deleteAccount: async (services, userId) => void (await quitGame(services, userId, { forGood: true })),
  scoreBehind,
  demo,
};
