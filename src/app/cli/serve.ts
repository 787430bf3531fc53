import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { renderUnicodeCompact } from "uqr";
import { CommandError } from "#platform/command-line.ts";
import { addressesOf } from "#platform/http/address.ts";
import type { Network } from "#platform/http/networks.ts";
import { loadSettings, type Settings } from "#platform/settings.ts";
import { lowerPoolPriority } from "#platform/workers/pool.ts";
import { offerSetup } from "#site/accounts/server/first-admin.ts";
import { signupOf } from "#site/identity/server/head.ts";
import { zoneOf } from "#site/identity/server/time-zone.ts";
import type { Server } from "../server.ts";
import { listen } from "./listen.ts";

function explainListenError(error: unknown, { HOST, PORT }: Settings): unknown {
  switch (error instanceof Error && "code" in error && error.code) {
    case "EADDRINUSE":
      return new CommandError(`PORT ${PORT} is in use. Stop the program that has it, or set another PORT.`);
    case "EACCES":
      return new CommandError(`PORT ${PORT} needs more rights than this user has. Set a PORT above 1023.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new CommandError(`HOST ${HOST} is not an address of this machine. Try localhost or 0.0.0.0.`);
    default:
      return error;
  }
}

const WHO_SIGNS_UP = {
  open: "Anyone who reaches the site can sign up",
  code: "Signing up needs the site's code or an invitation",
  closed: "Only admins let people in",
};

function announce({ services }: Server, setupPath: string | undefined): void {
  const { settings, site, network, store, log } = services;
  const { local: url, others } = addressesOf({ ...settings, PORT: network.port ?? settings.PORT }, network);

  log.info(`Data is in ${store.location}`);
  log.info(settings.BACKUP_DIR ? `Backups go to ${resolve(settings.BACKUP_DIR)}` : "Backups are off");
  const isWaiting = zoneOf(site.record, settings).timeZoneSource === "none";
  log.info(
    `The time zone is ${site.timeZone}${isWaiting ? ", until the first admin's browser gives its own" : ""}`,
  );
  log.info(WHO_SIGNS_UP[signupOf(settings, site.record)]);
  log.info(`Pitstop is running at ${url}`);
  for (const other of others) log.info(`Others can join at ${other}`);
  if (settings.IN_CONTAINER && !settings.PUBLIC_URL)
    log.info(
      "This is a container. In these links, use the host's address and published port, or set PUBLIC_URL",
    );
  // Whatever LOG_LEVEL says, since the host has no other way to learn it.
  const always = log.child({}, { level: "info" });
  if (setupPath)
    always.info(`There is no admin yet. Become one, once, at ${settings.PUBLIC_URL ?? url}${setupPath}`);
  if (others[0] && process.stdout.isTTY) console.log(renderUnicodeCompact(others[0], { border: 2 }));
}

/** Listens, and logs where. Gives a function that finishes the requests in flight and closes the server. */
export async function startServing(
  server: Server,
  findNetworks?: () => Network[],
): Promise<() => Promise<void>> {
  const setupPath = await offerSetup(server.services);
  const stopListening = await listen(server, findNetworks).catch(async (error) => {
    await server.close();
    throw explainListenError(error, server.services.settings);
  });
  announce(server, setupPath);
  return () => stopListening().then(server.close);
}

async function serve(): Promise<void> {
  const settings = loadSettings();
  // V8 lets a small heap grow by only 8 MB before it collects all of it, so every uploaded photo would pause the site.
  setFlagsFromString("--heap-growing-percent=100");
  // The other commands start sooner without the HTTP server's libraries.
  const { createServer } = await import("../server.ts");
  const server = await createServer(settings);
  await lowerPoolPriority();
  // npm and the terminal may each pass on one Ctrl-C, so a second signal must not cut the first short.
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  const stopServing = await startServing(server);
  await stopped;
  await stopServing();
}

export function serveCommand(): Command {
  return new Command("serve").description("serve the site").action(serve);
}
