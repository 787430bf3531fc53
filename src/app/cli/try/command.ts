// `pitstop try`: one page with the screen and three phones, which starts again whenever a file is saved.
import { readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { range } from "#kernel/numbers.ts";
import { CommandError } from "#platform/command-line.ts";
import { distFolder } from "#platform/package.ts";
import { listFiles } from "#play/plugins/server/files.ts";
import { loadPlugin } from "#play/plugins/server/loading.ts";
import { RELOAD } from "#play/plugins/server/resolve-hook.ts";
import { builtInIds } from "../../parts.ts";
import { PHONES, startTrial, type Trial, type Wishes } from "./trial.ts";
import { createViewerPort, isForThisMachine, LOOPBACK, listenOnLoopback } from "./viewer-port.ts";

const USUAL_PORT = 8090;
const MOST_BOTS = 97;
const FAULTS_SHOWN = 5;
/** Asking is surer than being told, where an editor saves by renaming or the folder is on a share. */
const LOOK_EVERY_MS = 300;

function stampOf(folder: string): string {
  try {
    return listFiles(folder)
      .map((file) => `${file} ${statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs}`)
      .join();
  } catch {
    return "";
  }
}

/** With the file and the line, where the plug-in's own code threw. */
function describeFault(thrown: unknown): string {
  const { message, stack = "" } = thrown instanceof Error ? thrown : { message: String(thrown) };
  const [, file, line] = stack.match(`([^/\\s]+)[?]${RELOAD}=\\d+:(\\d+)`) ?? [];
  return file ? `${file}, line ${line}: ${message}` : message;
}

async function listenForPage(page: Server, port: number | undefined): Promise<number> {
  try {
    return await listenOnLoopback(page, port ?? USUAL_PORT);
  } catch {
    if (port === undefined) return listenOnLoopback(page, 0);
    throw new CommandError(`Port ${port} cannot be used. Choose another with --port.`);
  }
}

async function tryGame(
  name: string,
  { port, ...given }: Pick<Wishes, "bots" | "options"> & { port?: number },
): Promise<void> {
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop).on("SIGHUP", stop));
  const wishes: Wishes = { ...given, playsPhones: false, briefing: false };
  const listeners = new Set<ServerResponse>();
  let loads = 0;
  let plugin = await loadPlugin(name, builtInIds(), loads);
  let stamp = stampOf(plugin.folder);
  let trial: Trial | undefined;
  let faults: string[] = [];
  const ports: number[] = [];

  function tell(): void {
    const viewers = trial?.viewers.map(({ path }, at) => ({ port: ports[at], path }));
    const news = { title: plugin.game.title, hasBot: Boolean(plugin.game.bot), viewers, faults, wishes };
    for (const listener of listeners) listener.write(`data: ${JSON.stringify(news)}\n\n`);
  }

  function noteFault(error: Error): void {
    faults = [...new Set([...faults, describeFault(error)])].slice(-FAULTS_SHOWN);
    tell();
  }

  /** A game that does not load leaves the last one running. */
  async function restart(): Promise<void> {
    faults = [];
    plugin = await loadPlugin(name, builtInIds(), ++loads);
    const last = trial;
    trial = undefined;
    tell();
    await last?.close();
    trial = await startTrial(plugin, wishes, noteFault);
    tell();
  }

  let turn = Promise.resolve();
  function restartInTurn(): void {
    turn = turn.then(restart).catch((error: Error) => {
      console.error(error.message);
      noteFault(error);
    });
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    const { origin, host } = request.headers;
    if (!isForThisMachine(request) || (origin && origin !== `http://${host}`)) response.writeHead(403).end();
    else if (pathname === "/news") {
      listeners.add(response.writeHead(200, { "content-type": "text/event-stream" }));
      response.on("close", () => listeners.delete(response));
      tell();
    } else if (pathname === "/restart" && request.method === "POST") {
      wishes.bots = Math.max(0, Math.min(MOST_BOTS, Math.trunc(Number(searchParams.get("bots"))) || 0));
      [wishes.playsPhones, wishes.briefing] = [searchParams.has("playsPhones"), searchParams.has("briefing")];
      restartInTurn();
      response.writeHead(204).end();
    } else if (pathname === "/")
      response
        .writeHead(200, { "content-type": "text/html; charset=utf-8" })
        .end(readFileSync(join(distFolder, "try.html")));
    else response.writeHead(404).end();
  }

  trial = await startTrial(plugin, wishes, noteFault);
  const page = createServer(answer);
  const servers = [page];
  try {
    const pagePort = await listenForPage(page, port);
    for (const at of range(1 + PHONES.length)) {
      const viewer = createViewerPort(
        () => trial && { port: trial.port, token: trial.viewers[at]?.token },
        pagePort,
      );
      servers.push(viewer);
      ports.push(await listenOnLoopback(viewer, 0));
    }
    tell();
    console.log(`${plugin.game.title} is running at http://${LOOPBACK}:${pagePort}`);
    console.log("It starts again whenever you save a file. Ctrl-C stops it, and nothing is kept.");
    const watching = setInterval(() => {
      const now = stampOf(plugin.folder);
      if (now !== stamp) restartInTurn();
      stamp = now;
    }, LOOK_EVERY_MS);
    await stopped;
    clearInterval(watching);
  } finally {
    for (const server of servers) server.close().closeAllConnections();
    await turn;
    await trial?.close();
  }
}

function wholeUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

function jsonObject(text: string): object {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw new InvalidArgumentError('It must be JSON, such as {"rounds":2}.');
  }
}

export function tryCommand(): Command {
  return new Command("try")
    .description("play a game of your own on this machine, with the screen, three phones and bots")
    .argument("[game]", "its folder or package", ".")
    .option("--port <number>", `of its page (default: ${USUAL_PORT}, or a free one)`, wholeUpTo(65535))
    .option("--bots <number>", "how many play beside the phones", wholeUpTo(MOST_BOTS), 3)
    .option("--options <json>", "the game's options", jsonObject, {})
    .action(tryGame);
}
