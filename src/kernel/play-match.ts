// Plays a match in a unit test, by the engine's own rules, with no server and no real clock.

import type { Act, MatchGame, Move, ViewContext } from "./match-game.ts";
import {
  admitted,
  awaitedOf,
  firstPosition,
  frozen,
  GAME_LIMITS,
  isOver,
  isUsedUp,
  makeAttachment,
  nextPosition,
  ownOf,
  type Position,
  phaseOf,
  plainJson,
  type Scored,
  takeAct,
  takeHostAct,
  viewLimitOf,
} from "./match-referee.ts";
import type { Message } from "./messages.ts";
import { seededRandom } from "./random.ts";

/** A "no" to an action, by the game or by the engine. Any other error is a fault of the game. */
export class Refused extends Error {}

export interface MatchSettings<Content, Options> {
  /** Their ids, which are their names too. Ann, Bob and Cy unless given. */
  players?: string[];
  /** The one of them who is also the host. */
  host?: string;
  options?: Options;
  content?: Content;
  /** The same seed plays the same match. */
  seed?: number;
  isSelfPaced?: boolean;
  showsOnlyTop?: boolean;
  /** Without it, nothing is rude. */
  isRude?(text: string): boolean;
}

export interface PlayedMatch<State, View> {
  readonly phase: string;
  readonly step: number;
  readonly state: State;
  readonly scores: Record<string, number>;
  /** The phase's length. Undefined while it waits for the host. */
  readonly seconds: number | undefined;
  readonly isEnded: boolean;
  /** Throws `Refused` for a "no". The phase ends once all whom it waits for are done. */
  act(player: string, action: string, value?: unknown): void;
  /** One of the phase's `hostActions`. */
  host(action: string, value?: unknown): void;
  /** Ends the phase, as its deadline or the host would. */
  next(): void;
  /** Moves the phase's clock on, and ends the phase if its time is up. */
  wait(seconds: number): void;
  /** A latecomer. */
  join(player: string): void;
  /** That player leaves, or is removed. */
  leave(player: string): void;
  /** What that player sees. With null, the screen, or with `isHost` a host who does not play. */
  view(player: string | null, as?: { isHost?: boolean }): View;
  /** What that viewer gets for that key, if anything. */
  attachment(player: string | null, key: string, as?: { isHost?: boolean }): unknown;
  /** The game's bot plays this phase for those players, or for all. A move that is refused is skipped. */
  playBots(players?: string[]): void;
  /** Bots play every phase that is left. */
  playOut(): void;
}

function refuse(sentence: string | Message): never {
  if (typeof sentence === "string") throw new Refused(sentence);
  throw new Refused(sentence.id.replace(/\{(\w+)\}/g, (_, name) => String(sentence.values?.[name])));
}

/** As it would arrive over the network. */
function sent(value: unknown): unknown {
  const text = JSON.stringify(value ?? null);
  if (text.length > GAME_LIMITS.value)
    refuse(`An action's value has at most ${GAME_LIMITS.value} characters, as JSON.`);
  return value === undefined ? undefined : JSON.parse(text);
}

export function playMatch<State, Content, Options extends object, View>(
  game: MatchGame<State, Content, Options, View>,
  settings?: MatchSettings<Content, Options>,
): PlayedMatch<State, View>;
export function playMatch(
  game: MatchGame,
  settings: MatchSettings<unknown, object> = {},
): PlayedMatch<unknown, unknown> {
  const {
    options = {},
    seed = 1,
    isSelfPaced = false,
    showsOnlyTop = false,
    isRude = () => false,
  } = settings;
  const [players, random] = [[...(settings.players ?? ["Ann", "Bob", "Cy"])], seededRandom(seed)];
  const content: unknown = frozen(JSON.parse(JSON.stringify(settings.content ?? null)));
  let position: Position;
  let [phase, step, ms] = [game.start, -1, 0];
  let state: unknown;
  let acts: Act[] = [];
  let [done, repeats] = [new Set<string>(), new Set<string>()];

  const actsByStep: Act[][] = [];

  const context = () => ({ state, content, step, isSelfPaced });
  const actsOf = (player: string | null): Act[] => acts.filter((act) => act.player === player);

  function goTo(to: Position): void {
    [position, state] = [to, frozen(JSON.parse(to.json))];
    if (to.next || step < 0)
      [phase, step, ms, acts, done, repeats] = [
        to.next?.phase ?? phase,
        step + 1,
        0,
        [],
        new Set(),
        new Set(),
      ];
    actsByStep[step] = acts;
  }

  function change(scored: Scored | undefined): void {
    position = { ...position, ...scored };
    state = frozen(JSON.parse(position.json));
  }

  function seenBy(player: string | null, isHost = player === settings.host): ViewContext<unknown, unknown> {
    return {
      ...context(),
      phase,
      player,
      isHost,
      mine: actsOf(player),
      acts: isHost || player === null || ownOf(game.phases, phase)?.sharesActs ? [...acts] : [],
      nameOf: (each) => (players.includes(each) ? each : ""),
      showsOnlyTop,
      isEnded: match.isEnded,
      isClosed: match.isEnded,
    };
  }

  /** What each bot has seen, by the step and the player. */
  const seenByBots = new Map<string, unknown>();
  function movesOf(player: string): Move[] {
    const [view, previous] = [match.view(player), seenByBots.get(`${step - 1} ${player}`)];
    seenByBots.set(`${step} ${player}`, view);
    return game.bot?.({ phase, view, previous, content, player, random }) ?? [];
  }

  function requireRunning(): void {
    if (!position.next) refuse("This match has ended.");
  }

  goTo(firstPosition(game, { options, content, isSelfPaced, random, players: [...players] }));
  const match: PlayedMatch<unknown, unknown> = {
    get phase() {
      return phase;
    },
    get step() {
      return step;
    },
    get state() {
      return state;
    },
    get scores() {
      return position.scores;
    },
    get seconds() {
      const lengthMs = position.next?.lengthMs;
      return lengthMs && lengthMs / 1000;
    },
    get isEnded() {
      return !position.next;
    },
    act(player, action, value) {
      requireRunning();
      if (!players.includes(player)) refuse(`${player} is not in this match.`);
      const rule =
        ownOf(phaseOf(game, phase).actions, action) ??
        refuse(`The phase "${phase}" has no action "${action}".`);
      const [mine, key] = [frozen(actsOf(player)), JSON.stringify([player, action, value])];
      if (repeats.has(key)) return;
      if (done.has(player)) refuse("You have answered already, and that answer stands.");
      if (isUsedUp(rule, action, mine)) refuse("You cannot do that again in this phase.");
      const taken = takeAct(
        rule,
        { ...context(), player, isHost: player === settings.host, value: sent(value), mine, isRude, refuse },
        { action, ms },
      );
      acts.push(frozen(taken.act));
      repeats.add(key);
      if (!taken.isFinal) return;
      done.add(player);
      if (awaitedOf(phaseOf(game, phase), context(), players).every((each) => done.has(each))) match.next();
    },
    host(action, value) {
      requireRunning();
      const rule =
        ownOf(phaseOf(game, phase).hostActions, action) ??
        refuse(`The phase "${phase}" has no host's action "${action}".`);
      const player = settings.host ?? "host";
      change(
        takeHostAct(game, rule, { ...context(), player, isHost: true, value: sent(value), isRude, refuse }),
      );
      if (isOver(phaseOf(game, phase), context())) match.next();
    },
    next() {
      requireRunning();
      goTo(nextPosition(game, phase, context(), { acts: [...acts], random, players: [...players] }));
    },
    wait(seconds) {
      ms += Math.round(seconds * 1000);
      if (ms >= (position.next?.lengthMs ?? Infinity)) match.next();
    },
    join(player) {
      players.push(player);
      if (position.next) change(admitted(game, phaseOf(game, phase), context(), players));
    },
    leave(player) {
      if (players.includes(player)) players.splice(players.indexOf(player), 1);
    },
    view(player, { isHost } = {}) {
      const seen = seenBy(player, isHost);
      return JSON.parse(plainJson(game.view(seen), "view", viewLimitOf(seen)));
    },
    attachment(player, key, { isHost } = {}) {
      const found = game.attachment?.({ ...seenBy(player, isHost), mine: [], acts: [], key });
      return (
        found &&
        makeAttachment(found, actsByStep[found.step]?.filter((act) => act.player === found.player) ?? [])
      );
    },
    playBots(bots = players) {
      const at = step;
      const isOpen = (): boolean => step === at && !match.isEnded;
      for (const player of bots)
        for (const { action, value } of isOpen() ? movesOf(player) : [])
          try {
            if (isOpen()) match.act(player, action, value);
          } catch (error) {
            if (!(error instanceof Refused)) throw error;
          }
    },
    playOut() {
      while (!match.isEnded) {
        const at = step;
        match.playBots();
        if (step === at && !match.isEnded) match.next();
      }
    },
  };
  return match;
}
