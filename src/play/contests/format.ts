import type { z } from "zod";
import type { MatchGame } from "#kernel/match-game.ts";
import { type Message, msg, nested } from "#kernel/messages.ts";
import type { Random } from "#kernel/random.ts";
import type { Caller } from "#platform/public/http.ts";
import type { Reader, Transaction } from "#platform/public/store.ts";
import type { Progress } from "../spectators.ts";
import type { Column, FormatView } from "./contract.ts";

const USUAL_LIVE_SECONDS = 180;
const USUAL_MOST_PLAYERS = 100;

/** How far an attempt has got, finished or not. Onlookers see it, so it holds nothing that would help a player. */
export interface Standing {
  /** A whole number; more is better. 0 is a result of nothing, which wins nothing. */
  score: number;
  /** A whole number; the lower one wins a tie. Where both are equal, the players share a place. */
  tieBreak: number;
  /** A value for each of the format's columns, and `unranked: 1` for a player who only plays along. */
  figures: Record<string, number>;
  /** In a game that the room shares: they were in the room, and did nothing. */
  isAbsent?: true;
}

export interface NewAttempt<Options, Setup> {
  userId: string;
  /** The game keeps it, names it in its announcements, and asks `contestCloseOf` how long it may go on. */
  contestId: string;
  /** Everyone plays at once, so the contest's close is the game's only clock. */
  isLive: boolean;
  options: Options;
  setup: Setup;
  /** Where it is stored, for a game that would rather not keep a copy. */
  setupId: string;
}

/** What a host reads when choosing a game. */
export interface Card {
  /** What players do, in one short sentence. */
  line: string;
  /** A good evening alternates these. */
  kind: "knowing" | "drawing" | "writing" | "guessing" | "reflexes" | "patience";
  /** Where it needs more than one. */
  fewestPlayers?: number;
}

/** A way to play one fair round of a game. Events and parties offer every format that a feature lists. Features know it as `Format`. */
export interface FormatFor<Services, Options extends object = object, Setup = unknown> {
  id: string;
  title: string;
  card?: Card;
  plugin?: FormatView["plugin"];
  /** Each option has a default, and a `title` for its field in the form. An unknown one is refused. */
  options: z.ZodType<Options>;
  /** The figures of a standing, the deciding one first. */
  columns: Column[];
  /** The server sees a game only when it is sent, so until then its page reports the progress that onlookers see. */
  runsInBrowser?: true;
  /** How long after the close a run may still arrive. Time for which the site was down is added. */
  graceMs?: number;
  /** Whether that game has been arriving as it went, so that a room need not wait out the grace for its end. */
  arrivesInParts?(reader: Reader, gameId: string): Promise<boolean>;
  /** Events refuse it, as they must where the answers can be looked up. */
  isLiveOnly?: true;
  /** Its setup tells no more than its options do, so there is nothing to scout, and every event admits newcomers. */
  isSetupPublic?: true;
  /** How it plays in a live contest, where everyone plays at once. */
  live?: {
    /** How many can play a round, where that is not 100. */
    mostPlayers?: number;
    /** The length of a round, unless the host gives one. */
    seconds?: number;
    /** In place of `seconds`, where the options decide how long a game lasts. */
    secondsFor?(options: Options): number;
    /** For a playlist, where what the options name decides it, as a member's quiz does. */
    estimateSeconds?(reader: Reader, options: Options): Promise<number | undefined>;
    /** The score of a perfect game, which is the finishing line on the big screen. */
    goal?: number;
    /** A shared game that keeps to about the length that the host gives. Its `setup` finds that in the option `seconds`. */
    heedsSeconds?: true;
    /** Last one standing: a slip puts a player out. */
    isKnockout?: true;
  };
  /** In a live contest its players share one game, which has the contest's id and decides when it closes. */
  shared?: {
    open(
      tx: Transaction,
      services: Services,
      contestId: string,
      seconds: number,
      hostId: string,
    ): Promise<void>;
    /** Ends it as it stands if it is still going, and gives each player's result. It may run more than once. */
    close(services: Services, contestId: string): Promise<Map<string, Standing>>;
    /** Stops its clock, or starts it again. It opens its own transaction, and a repeat changes nothing. */
    setPaused(services: Services, contestId: string, isPaused: boolean): Promise<unknown>;
    isPaused(reader: Reader, contestId: string): Promise<boolean>;
    /** The room has another host, or other settings, so its viewers need new views. */
    showAgain?(tx: Transaction, services: Services, contestId: string): Promise<void>;
    linkTo(contestId: string): string;
  };
  /** For a game of the match engine: its rules. */
  match?: MatchGame;
  /** Refuses a holder who may not use what the options name, such as another member's quiz. */
  requireUsable?(reader: Reader, options: Options, holderId: string, services: Services): Promise<void>;
  /** The title of what the options name, such as a quiz. A string is a user's text. Everyone who sees an event sees it. */
  subjectOf?(reader: Reader, options: Options): Promise<string | Message | undefined>;
  /** The rules in a sentence. */
  describe(options: Options): string | Message;
  /**
   * What is the same for every player. It is stored, and kept secret. It may be slow, and has no transaction.
   * A room that has played this format before gives its `earlier` setups, so that it need see nothing twice.
   * It also says how many `players` it has, so that a game need use up no more than they will see.
   * `language` is for the words that it draws: a party's own, or that of whoever made the event or the duel.
   */
  makeSetup(
    services: Services,
    options: Options,
    earlier: Setup[] | undefined,
    players: number | undefined,
    language: string,
  ): Promise<Setup>;
  /** The addresses of the uploaded pictures that its games show, which a private site then shows to the contest's guests. */
  picturesOf?(setup: Setup): string[];
  /** Starts a game that takes no help, and that nobody but its player sees until `close`. */
  start(
    tx: Transaction,
    services: Services,
    attempt: NewAttempt<Options, Setup>,
  ): Promise<{ gameId: string; link: string }>;
  standingOf(reader: Reader, gameId: string): Promise<Standing>;
  /** For a game that calls `endings.broadcast`: the same figures, for a screen that has missed them. */
  progressOf?(reader: Reader, gameId: string): Promise<Progress | undefined>;
  /**
   * Time is up. Ends the game as it stood at `closedAt` if it is still going, and lets everyone see it. It opens its own
   * transactions, and may run more than once, or for a game that was deleted.
   */
  close(services: Services, gameId: string, closedAt: number): Promise<void>;
  /**
   * Lets a live contest be paused. It is called for each game that is still going, in the transaction that pauses or
   * resumes the contest. `pausedMs` is 0 at the pause, and its length at the resume. Meanwhile `isContestPaused` holds,
   * the contest does not close, and no attempt starts.
   */
  setPaused?(
    tx: Transaction,
    services: Services,
    gameId: string,
    pause: { isPaused: boolean; pausedMs: number },
  ): Promise<void>;
  /** Deletes one player's game, which has ended or runs in a browser, since its contest is being deleted. It may be gone already. */
  remove?(tx: Transaction, services: Services, game: { gameId: string; userId: string }): Promise<void>;
  /** For `pitstop demo`: plays an attempt that has just been started. */
  demo?(
    services: Services,
    visit: { player: Caller; random: Random; wait(ms: number): void },
    gameId: string,
  ): Promise<void>;
}

/** A format's title with its subject, as in "Quiz: Flags of the world". */
export function gameTextOf({ title }: { title: string }, subject: string | Message | undefined): Message {
  return subject ? msg("{game}: {subject}", { game: nested(title), subject }) : nested(title);
}

/** How long a live contest lasts, unless the host says. */
export function liveSecondsOf({ live }: Pick<FormatFor<unknown>, "live">, options: object): number {
  return live?.secondsFor?.(options) ?? live?.seconds ?? USUAL_LIVE_SECONDS;
}

export function mostPlayersOf({ live }: Pick<FormatFor<unknown>, "live">): number {
  return live?.mostPlayers ?? USUAL_MOST_PLAYERS;
}

export function fewestPlayersOf({ card }: Pick<FormatFor<unknown>, "card">): number {
  return card?.fewestPlayers ?? 0;
}

export function canPause({ shared, setPaused }: { shared?: unknown; setPaused?: unknown }): boolean {
  return shared !== undefined || setPaused !== undefined;
}
