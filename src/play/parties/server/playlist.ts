import { isEqual } from "es-toolkit";
import { type Message, msg, nested, type Text } from "#kernel/messages.ts";
import { Refusal } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { SOURCE_LANGUAGE } from "#platform/public/shared.ts";
import { getInOrder, type Reader } from "#platform/public/store.ts";
import { fewestPlayersOf, liveSecondsOf, mostPlayersOf } from "../../contests/format.ts";
import { setupId, setups } from "../../contests/server/collections.ts";
import { refusal as contestRefusal, formatOf } from "../../contests/server/context.ts";
import { chooseGame, type Game } from "../../contests/server/terms.ts";
import type { NewParty, PlayableList, Problem, RoundForm } from "../contract.ts";
import { LIMITS } from "../rules/limits.ts";
import {
  loadAsHost,
  type Party,
  parties,
  type RoundPlan,
  refusal,
  roundId,
  runningRound,
  seats,
} from "./collections.ts";

/** Why that game does not suit the site or a room of that size. */
export function misfitOf(services: Services, game: Game, players: number): Refusal | undefined {
  if (!services.formats.isOffered(game.format)) return contestRefusal("contests/switched-off");
  const format = formatOf(services, game);
  const [fewest, most] = [fewestPlayersOf(format), mostPlayersOf(format)];
  if (players < fewest)
    return new Refusal(
      409,
      "parties/too-few-players",
      msg("{game} needs at least {fewest, plural, one {# player} other {# players}}.", {
        game: nested(format.title),
        fewest,
      }),
    );
  if (players <= most) return undefined;
  const message = msg(
    "{game} holds {most, plural, one {# player} other {# players}}, and {players, number} are here. Choose a game that holds more.",
    { game: nested(format.title), most, players },
  );
  return new Refusal(409, "parties/too-many-players", message);
}

async function requirePlayable(
  reader: Reader,
  services: Services,
  { hostId }: Party,
  game: Game,
  players: number,
): Promise<void> {
  const misfit = misfitOf(services, game, players);
  if (misfit) throw misfit;
  await formatOf(services, game).requireUsable?.(reader, game.options, hostId, services);
}

function sentencesOf(text: Text): (string | Message)[] {
  return typeof text === "string" || "id" in text ? [text] : text.flatMap(sentencesOf);
}

export function toProblem(error: unknown): Problem {
  if (error === undefined) return null;
  if (error instanceof Refusal)
    return { code: error.code, message: error.message, sentences: sentencesOf(error.text) };
  throw error;
}

export function problemOf(...asked: Parameters<typeof requirePlayable>): Promise<Problem> {
  return requirePlayable(...asked).then(() => null, toProblem);
}

export function planOf(
  services: Services,
  { format = "", options, seconds, practice }: RoundForm,
): RoundPlan {
  const game = chooseGame(services, format, options);
  return {
    ...game,
    seconds: seconds ?? liveSecondsOf(formatOf(services, game), game.options),
    isPractice: practice || undefined,
  };
}

export function requireBreak(party: Party, now: number): Party {
  if (runningRound(party, now)) throw refusal("parties/round-running");
  if (party.rounds.length >= LIMITS.rounds) throw refusal("parties/too-many-rounds");
  return party;
}

function countPlayers(reader: Reader, { id: partyId }: Party): Promise<number> {
  return reader.count(seats, { partyId, state: "playing" }, LIMITS.seats);
}

export async function requireFit(
  reader: Reader,
  services: Services,
  party: Party,
  plan: RoundPlan,
): Promise<void> {
  const misfit = misfitOf(services, plan, await countPlayers(reader, party));
  if (misfit) throw misfit;
}

/** Every format, also those that are switched off, with its usual options. */
export async function listPlayable(services: Services, hostId: string, id: string): Promise<PlayableList> {
  const { store, formats } = services;
  const party = await loadAsHost(store, id, hostId);
  const players = await countPlayers(store, party);
  const items = [...formats.all.values()].map(async ({ id: format, options }) => ({
    format,
    problem: await problemOf(store, services, party, { format, options: options.parse({}) }, players),
  }));
  return { items: await Promise.all(items) };
}

/** What this room has seen of that format, oldest first. */
async function earlierSetups(reader: Reader, party: Party, format: string): Promise<unknown[]> {
  const room = [...(await getInOrder(reader, parties, party.earlier?.ids ?? [])), party];
  const ids = room.flatMap(({ id, rounds }) =>
    rounds.flatMap((round) =>
      round.format === format && !round.isWaiting ? setupId(roundId(id, round.number), 1) : [],
    ),
  );
  return (await getInOrder(reader, setups, ids.slice(-LIMITS.rounds))).map(({ setup }) => setup);
}

interface Prepared {
  plan: RoundPlan;
  setup: unknown;
  /** The rounds at the head of the playlist that it uses up. */
  used: RoundPlan[];
}

/** The round that the form names, or else the playlist's first that can be played. */
export async function prepareRound(services: Services, party: Party, form: RoundForm): Promise<Prepared> {
  const { store, clock } = services;
  async function prepare(plan: RoundPlan, used: RoundPlan[]): Promise<Prepared> {
    const players = await countPlayers(store, party);
    await requirePlayable(store, services, party, plan, players);
    const earlier = await earlierSetups(store, party, plan.format);
    const setup = await formatOf(services, plan).makeSetup(
      services,
      plan.options,
      earlier,
      players,
      party.language ?? SOURCE_LANGUAGE,
    );
    return { plan, used, setup };
  }
  if (form.format !== undefined || party.playlist.length === 0) {
    const plan = planOf(services, form);
    requireBreak(party, clock.now());
    return prepare(plan, [plan]);
  }
  requireBreak(party, clock.now());
  const refusals: Refusal[] = [];
  for (const [at, next] of party.playlist.entries()) {
    const { options = { ...next.options }, seconds = next.seconds, practice = next.isPractice } = form;
    const isOffered = services.formats.isOffered(next.format);
    const toPlan = (): RoundPlan =>
      isOffered ? planOf(services, { format: next.format, options, seconds, practice }) : next;
    // Bad options in the request are its own fault. Stored ones may have gone stale with an upgrade of their game.
    if (form.options) toPlan();
    try {
      return await prepare(toPlan(), party.playlist.slice(0, at + 1));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status >= 429) throw error;
      refusals.push(error);
    }
  }
  throw refusals[0];
}

/** A round that is on it already may stay, though its game has been switched off since. */
export async function playlistOf(
  reader: Reader,
  services: Services,
  before: RoundPlan[],
  forms: NewParty["playlist"],
): Promise<RoundPlan[]> {
  if (!forms) return before;
  const planned: RoundPlan[] = [];
  for (const form of forms) {
    const held = before.find(
      ({ format, options }) => format === form.format && isEqual(options, form.options),
    );
    const plan = held && !services.formats.isOffered(held.format) ? held : planOf(services, form);
    const { live } = services.formats.all.get(plan.format) ?? {};
    const estimate = form.seconds ? undefined : await live?.estimateSeconds?.(reader, plan.options);
    // A playlist is sent back whole with each change, so no length in it may be one that a form cannot have.
    planned.push({ ...plan, seconds: Math.min(estimate ?? plan.seconds, LIMITS.roundSeconds.max) });
  }
  return planned;
}
