// A game that many people share, as data and pure functions. The engine in `play/matches` does everything else.
// State is plain JSON, and no function changes its arguments. A player is named by their user's id.
import type { Message } from "./messages.ts";
import type { Random } from "./random.ts";

/** What one player did in one phase. */
export interface Act {
  player: string;
  action: string;
  /** What the action returned. */
  value: unknown;
  /** Since the phase began, without pauses and outages. */
  ms: number;
}

/** What every function is told. */
export interface MatchContext<State, Content> {
  state: State;
  /** What never changes, such as a quiz's questions. It is stored once, so the state can stay small. */
  content: Content;
  /** Counts the phases, from 0. */
  step: number;
  /** One player goes at their own pace, in an event, and is also the host. */
  isSelfPaced: boolean;
}

export interface ActionContext<State, Content> extends MatchContext<State, Content> {
  player: string;
  isHost: boolean;
  /** As it was sent. Check all of it. */
  value: unknown;
  /** That player's earlier acts in this phase. */
  mine: Act[];
  /** Whether that text must be kept off the screen. Always false where the host allows rude words. */
  isRude(text: string): boolean;
  /** Ends the action with a 400 that has this sentence. A built-in game marks it with `msg`, and its player gets it translated. */
  refuse(sentence: string | Message): never;
}

/** Gives what to keep for that player. */
export type Action<State, Content> = (context: ActionContext<State, Content>) => unknown;

/** An action that a player may use several times in a phase. The same value twice is a repeat, and changes nothing. */
export interface RepeatedAction<State, Content> {
  times: number;
  take: Action<State, Content>;
  /** Whether the player is done with the phase now, as after a right guess. `mine` ends with the act just taken. */
  isDone?(context: MatchContext<State, Content> & { player: string; mine: Act[] }): boolean;
}

export interface Phase<State, Content> {
  /** Without a number, it waits for the host. With 0, its `end` runs at once, and nobody sees it. */
  seconds?: number | ((context: MatchContext<State, Content>) => number | undefined);
  /**
   * A player uses one plain action in a phase, and is then done. One that has `times` may be used that often before it.
   * The phase ends early once everyone who is present is done.
   */
  actions?: Record<string, Action<State, Content> | RepeatedAction<State, Content>>;
  /** Those whom it waits for, where that is not everyone. The others may still act, unless the action refuses them. */
  waitsFor?(context: MatchContext<State, Content> & { players: string[] }): string[];
  /** Every player's view gets everyone's `acts`, and not only the screen's and the host's. */
  sharesActs?: boolean;
  /** Gives the state with the latecomers among `players` dealt in, or nothing if there are none. It runs often. */
  admit?(context: MatchContext<State, Content> & { players: string[] }): State | undefined;
  /** What the host may do in it, any number of times. Each gives the new state, which everyone sees at once. */
  hostActions?: Record<string, (context: Omit<ActionContext<State, Content>, "mine">) => State>;
  /** Whether a host's action has left it with nothing to wait for. It then ends, or does once a pause is over. */
  isOver?(context: MatchContext<State, Content>): boolean;
  /** `acts` are in order of arrival. No `next` ends the match. */
  end(context: MatchContext<State, Content> & { acts: Act[]; random: Random; players: string[] }): {
    state: State;
    next?: string;
  };
}

export interface ViewContext<State, Content> extends MatchContext<State, Content> {
  phase: string;
  /** null for the big screen, and for a host who does not play. */
  player: string | null;
  isHost: boolean;
  mine: Act[];
  /**
   * Everyone's acts in this phase so far, for the screen and the host; empty for others, unless the phase
   * `sharesActs`. Mind that a host may be playing. A view that reads it is sent again as acts arrive.
   */
  acts: Act[];
  /** A player's nickname. Empty for one who has left. */
  nameOf(player: string): string;
  /** The host shows only the first five, so list nobody else by their score. */
  showsOnlyTop: boolean;
  isEnded: boolean;
  /** Its contest has closed, so nothing that it shows can help anyone. */
  isClosed: boolean;
}

/** Something too large for a state or a view, such as a drawing. It is made from one player's acts in one step. */
export interface Attachment {
  step: number;
  player: string;
  /** Gets those that the step ended with, or those so far while it lasts. Gives plain JSON. */
  make(acts: Act[]): unknown;
}

/** How each player answered each question that was asked. */
export interface Marks {
  /** A string is shown as it is. */
  questions: (string | Message)[];
  /** By player, in the order of `questions`. `correct` is null where there is no right answer. */
  answers: Record<string, ({ text: string | Message; correct: boolean | null; points: number } | null)[]>;
}

/** What a bot sends. */
export interface Move {
  action: string;
  value?: unknown;
}

export interface MatchGame<State = unknown, Content = unknown, Options = object, View = unknown> {
  id: string;
  /** Raise it with every change to the rules or the state. A match of another version ends as it stands. */
  version: number;
  title: string;
  description: string;
  setup(context: {
    options: Options;
    content: Content;
    random: Random;
    players: string[];
    isSelfPaced: boolean;
  }): State;
  start: string;
  phases: Record<string, Phase<State, Content>>;
  /** All that this viewer gets. It runs for each of them, so keep its cost and its size apart from the room's. */
  view(context: ViewContext<State, Content>): View;
  /** What a page gets when it asks for that key. Nothing, unless this viewer may have it now. `mine` and `acts` are empty. */
  attachment?(context: ViewContext<State, Content> & { key: string }): Attachment | undefined;
  /** Whole numbers, by player. Whoever is left out has 0. Everyone sees them, so they must give nothing away. */
  scores(context: MatchContext<State, Content>): Record<string, number>;
  /** In a room of up to 100, each viewer gets every nickname, and not only those of the ids in their view. */
  namesEveryone?: true;
  /** Players who may play along, but get no place and win nothing, such as a quiz's author. */
  unranked?(context: MatchContext<State, Content>): string[];
  /**
   * That player's account is being deleted. The engine empties each text of theirs that the state keeps under or beside
   * their id. A game that keeps one elsewhere, as in a word cloud, gives the state without it.
   */
  forget?(context: MatchContext<State, Content> & { player: string }): State;
  /** For the host's report. `acts` are those of every step that has ended. */
  marks?(context: MatchContext<State, Content> & { acts: (Act & { step: number; phase: string })[] }): Marks;
  /** Plays for one player, from their view. It is asked once in each phase, and its moves are sent in order. */
  bot?(context: {
    phase: string;
    view: View;
    /** What it saw in the phase before, for a game of memory. */
    previous?: View;
    /** For what stands in for a player's own knowledge, such as words of the room's language. */
    content: Content;
    player: string;
    random: Random;
  }): Move[];
}
