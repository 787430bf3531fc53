import { setTimeout as sleep } from "node:timers/promises";
import { t } from "#platform/public/shared.ts";
import { type Connection, connect, type OpenLobby } from "./connection.ts";
import { runMenu } from "./menu.ts";
import { playGame } from "./play.ts";
import { closeScreen, openScreen, plain, readKeys } from "./screen.ts";
import { signIn } from "./sign-in.ts";

declare global {
  /** Set by `pitstop says`, or by the line that the server puts at the top of the download. */
  var pitstopUrl: string | undefined;
}

const FAREWELL_MS = 700;
const INTERRUPTED = 130;

function fail(line: string): never {
  closeScreen();
  console.error(`socket-says: ${line}`);
  process.exit(1);
}

function originOf(typed: string): string {
  const address = typed.includes("://") ? typed.trim() : `http://${typed.trim()}`;
  if (!URL.canParse(address) || !/^https?:/i.test(address))
    fail(t('"{typed}" is not an address like http://localhost:8080', { typed: plain(typed) }));
  return new URL(address).origin;
}

/** Quits the game, so that no opponent waits, and logs out unless the login is to be remembered. */
async function leave(link: Connection, code: number): Promise<never> {
  async function sayGoodbye(): Promise<void> {
    if (link.phase) await link.request("game:quit");
    if (link.menu && !link.deviceToken) await link.request("logout");
  }
  if (link.socket.connected) await Promise.race([sayGoodbye(), sleep(FAREWELL_MS)]);
  process.exit(code);
}

async function step(link: Connection, notice: string): Promise<string | undefined> {
  if (link.phase) {
    const wasWaiting = link.phase.name === "waiting" && link.phase;
    await playGame(link);
    return wasWaiting && wasWaiting.endsAt <= Date.now() + 1000 && !link.menu?.lastGame
      ? t("Nobody joined the duel in time.")
      : "";
  }
  if (link.lobby.isIn()) return link.lobby.watch();
  if (!link.isAwaitingState) return link.menu ? runMenu(link, link.menu.user, notice) : signIn(link, notice);
  const stopKeys = readKeys(() => {});
  await sleep(20);
  stopKeys();
  return notice;
}

export async function runClient(openLobby: OpenLobby): Promise<void> {
  const origin = originOf(globalThis.pitstopUrl ?? process.argv[2] ?? "localhost:8080");
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    fail(t("This game needs a terminal. Run it without a pipe or a redirection."));
  const link = await connect(origin, openLobby).catch((error) =>
    fail(
      error.data?.error
        ? plain(error.data.error)
        : t("No Socket Says server answers at {origin}.", { origin }),
    ),
  );

  openScreen();
  let isLeaving = false;
  function interrupt(): void {
    if (!isLeaving) leave(link, INTERRUPTED);
    isLeaving = true;
  }
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);

  for (let notice: string | undefined = ""; notice !== undefined && !isLeaving; ) {
    notice = await step(link, notice).catch((error: Error) => {
      if (error.name === "ExitPromptError") interrupt();
      else if (error.name !== "AbortPromptError") fail(plain(error.message));
      return link.menu ? "" : t("Your login has ended. Log in again.");
    });
  }
  if (!isLeaving) await leave(link, 0);
}
