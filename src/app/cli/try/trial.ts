// One go at a plug-in: the real server on a throw-away store, with a party, three phones and bots.
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stdSerializers } from "pino";
import type { MatchGame } from "#kernel/match-game.ts";
import { must } from "#kernel/must.ts";
import { clamp, range } from "#kernel/numbers.ts";
import { pick } from "#kernel/random.ts";
import { SECOND, systemClock } from "#platform/clock.ts";
import { CommandError } from "#platform/command-line.ts";
import type { Caller } from "#platform/http/access.ts";
import { parseSettings } from "#platform/settings.ts";
import { playBots } from "#play/matches/server/bots.ts";
import { matches } from "#play/matches/server/collections.ts";
import type { PartyView } from "#play/parties/contract.ts";
import { LIMITS } from "#play/parties/rules/limits.ts";
import type { Plugin } from "#play/plugins/server/loading.ts";
import { newToken } from "#site/accounts/server/secrets.ts";
import { createServer, type Server } from "../../server.ts";

export const PHONES = ["Ann", "Bob", "Cy"];

export interface Wishes {
  bots: number;
  /** Bots play for the three phones too. */
  playsPhones: boolean;
  briefing: boolean;
  options: object;
}

export interface Trial {
  port: number;
  /** What the screen and each phone opens, and the session that it has. */
  viewers: { path: string; token?: string }[];
  close(): Promise<void>;
}

const LOOK_EVERY_MS = 300;
/** On the playlist, so that the host's button plays it again. */
const ROUNDS = 5;
/** Of the countdown, since an author sees it after every save. */
const SKIPPED_MS = LIMITS.countdownMs - SECOND;

/** For a game without a bot: it tries an action with a number, a word and a truth value, until one is taken. */
export function guessingBot({ phases }: MatchGame): MatchGame["bot"] {
  return ({ phase, random }) =>
    Object.keys(phases[phase]?.actions ?? {}).flatMap((action) =>
      [1 + random(6), random(2), pick(["cat", "dog", "fish"], random), random(2) === 0].map((value) => ({
        action,
        value,
      })),
    );
}

interface Room {
  party: PartyView;
  tokens: string[];
  send<Reply>(token: string | undefined, path: string, payload?: object): Promise<Reply>;
}

/** Through the routes, as people would. The first phone is the host's. */
async function openRoom({ api }: Server, bots: number, round: object): Promise<Room> {
  async function send<Reply>(token: string | undefined, url: string, payload?: object): Promise<Reply> {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const reply = await api.inject({ method: payload ? "POST" : "GET", url, payload, headers });
    if (reply.statusCode >= 400) throw new CommandError(reply.json().error);
    return reply.json();
  }
  const { token: host } = await send<{ token: string }>(undefined, "/auth/signup", {
    username: "ann",
    password: newToken(),
  });
  const party = await send<PartyView>(host, "/api/parties", { playlist: range(ROUNDS).map(() => round) });
  const tokens: string[] = [];
  for (const [at, nickname] of [
    ...PHONES,
    ...range(Math.max(0, bots)).map((number) => `Bot ${number + 1}`),
  ].entries()) {
    const joined = await send<{ token?: string }>(at === 0 ? host : undefined, "/api/parties/join", {
      code: party.code,
      nickname,
    });
    tokens.push(joined.token ?? host);
  }
  return { party, tokens, send };
}

/** Gives a step, in which a few bots play the phase of whatever match the party is in. */
function botsOf(
  { services, accounts }: Server,
  { party, tokens, send }: Room,
  own: string[],
): () => Promise<void> {
  let [phase, waiting] = ["", own];
  return async () => {
    const round = (await send<PartyView>(tokens[0], `/api/parties/${party.id}`)).rounds.at(-1);
    const match = round?.matchId && (await services.store.get(matches, round.matchId));
    // Being heard from also keeps them present.
    const callers = new Map<string, Caller>();
    for (const token of own) callers.set(token, must(await accounts.authenticate(token)));
    if (!match || match.endedAt !== undefined || match.pausedAt !== undefined) return;
    if (phase !== `${match.id} ${match.step}`) [phase, waiting] = [`${match.id} ${match.step}`, own];
    if (services.clock.now() < match.clockStart + Math.min(SECOND, (match.lengthMs ?? Infinity) / 4)) return;
    const due = waiting.slice(0, Math.ceil(own.length / 4));
    waiting = waiting.slice(due.length);
    await playBots(
      services,
      match.id,
      due.flatMap((token) => callers.get(token) ?? []),
      { random: (bound) => randomInt(bound) },
    );
  };
}

/** Gives a way to stop it. */
function repeat({ services }: Server, step: () => Promise<void>): () => Promise<void> {
  let [running, isStopped] = [Promise.resolve(), false];
  const timer = setTimeout(() => {
    running = step()
      .catch((err) => services.log.error({ err }, "The trial could not go on"))
      .then(() => void (isStopped || timer.refresh()));
  }, LOOK_EVERY_MS);
  return () => {
    isStopped = true;
    clearTimeout(timer);
    return running;
  };
}

/** It reads no setting of the host's, so it can touch no real store. `onFault` hears of what the game throws. */
export async function startTrial(
  plugin: Plugin,
  wishes: Wishes,
  onFault: (error: Error) => void,
): Promise<Trial> {
  const [misfit] = plugin.options.safeParse(wishes.options).error?.issues ?? [];
  if (misfit)
    throw new CommandError(
      `--options does not fit the game: ${[...misfit.path, misfit.message].join(": ")}.`,
    );
  const folder = mkdtempSync(join(tmpdir(), "pitstop-try-"));
  const settings = parseSettings({
    DATA_DIR: folder,
    BACKUP_DIR: "off",
    VPIC_URL: "off",
    LOG_LEVEL: "error",
    RATE_LIMIT_SCALE: "1000",
  });
  // The three phones are in the room, also where the game is for two.
  const mostPlayers = plugin.mostPlayers && Math.max(plugin.mostPlayers, PHONES.length);
  const game = { ...plugin.game, bot: plugin.game.bot ?? guessingBot(plugin.game) };
  let behindMs = 0;
  const clock = { ...systemClock, now: () => systemClock.now() - behindMs };
  const closers: (() => unknown)[] = [() => rmSync(folder, { recursive: true, force: true })];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }

  try {
    const server = await createServer(settings, {
      clock,
      passwordCost: 4,
      plugins: [{ ...plugin, game, mostPlayers }],
    });
    closers.push(server.close);
    function err(error: Error): object {
      onFault(error);
      return stdSerializers.err(error);
    }
    server.services.log = server.services.log.child({}, { serializers: { err } });
    const port = Number(new URL(await server.api.listen({ host: "127.0.0.1", port: 0 })).port);
    const bots =
      clamp(PHONES.length + wishes.bots, plugin.fewestPlayers ?? 0, plugin.mostPlayers ?? Infinity) -
      PHONES.length;
    const room = await openRoom(server, bots, { format: game.id, options: wishes.options });
    const { party, tokens } = room;
    const playSome = botsOf(server, room, tokens.slice(wishes.playsPhones ? 0 : PHONES.length));
    let hasBegun = false;
    // The round waits for the screen and the phones, or its author would find it half over.
    async function step(): Promise<void> {
      await playSome();
      if (hasBegun || server.services.realtime.sockets().length <= PHONES.length) return;
      [hasBegun, behindMs] = [true, SKIPPED_MS];
      await room
        .send(tokens[0], `/api/parties/${party.id}/rounds`, { briefing: wishes.briefing })
        .finally(() => {
          behindMs = 0;
        });
    }
    closers.push(repeat(server, step));
    const phones = tokens.slice(0, PHONES.length).map((token) => ({ path: `/party/${party.id}`, token }));
    return { port, viewers: [{ path: new URL(must(party.screenUrl)).pathname }, ...phones], close };
  } catch (error) {
    await close();
    throw error;
  }
}
