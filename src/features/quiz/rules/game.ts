// The quiz as a match: each question is read, asked and revealed.

import type { Act, Marks, MatchContext, MatchGame } from "#kernel/match-game.ts";
import { msg, nested } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { clamp, range } from "#kernel/numbers.ts";
import { seedOf, textKey } from "#kernel/text.ts";
import {
  type Answer,
  type Asked,
  askedOf,
  blindAnswer,
  type Dealt,
  describeAnswer,
  headingOf,
  type Mark,
  mark,
  readAnswer,
  solutionOf,
} from "./answers.ts";
import { secondsOf } from "./questions.ts";

const PACE = {
  /** Reading takes a moment to look up, and then so long for each character. */
  read: { least: 3, most: 15, start: 2, perCharacter: 1 / 20 },
  /** Where the quiz runs by itself. */
  reveal: 8,
  /** The most typed answers that a reveal lists. */
  groups: 30,
};

/** The quiz as it was when the round began. */
export interface QuizContent {
  title: string;
  /** For `isAuthor`. Absent for one that comes with Pitstop. */
  authorKey?: number;
  questions: Dealt[];
  /** A quicker answer earns more. */
  isTimed: boolean;
  /** Reveals and slides end by themselves, and do not wait for the host. */
  isAutomatic: boolean;
}

export interface Given extends Mark {
  answer: Answer;
  ms: number;
}

/** Typed answers that are the same but for their spelling. */
export interface Group {
  text: string;
  count: number;
  correct: boolean | null;
}

/** How the room answered. */
export interface Split {
  answered: number;
  right: number;
  /** For each choice; or for true, and then false. */
  counts: number[];
  /** Commonest first. */
  groups: Group[];
}

export interface QuizState {
  /** The index of the question. */
  at: number;
  /** Before this question. */
  scores: Record<string, number>;
  /** Right answers in a row, before this question. */
  streaks: Record<string, number>;
  /** To this question, once it has been asked. */
  given: Record<string, Given>;
  split?: Split;
  /** The keys of typed answers that the host has taken off the screen. */
  hidden: string[];
  /** By a question's index: the step in which it was asked, and the keys of texts that the host let count. */
  asked: Record<number, { step: number; accepted: string[] }>;
  /** By a question's index, for a self-paced player's look back. */
  past: Record<number, Given>;
}

export interface Solved {
  question: Asked;
  solution: Answer | null;
  solutionText: string | null;
  explanation: string | null;
  answer: Answer | null;
  correct: boolean | null;
  points: number;
}

/** `read` has the question's heading, `ask` its choices too, and `reveal` the rest of `Solved`, unless it is homework. */
export interface QuizView extends Partial<Solved> {
  title: string;
  /** From 1. */
  number: number;
  count: number;
  question: Asked;
  answer: Answer | null;
  split?: Split;
  streak?: number;
  isAuthor: boolean;
  /** Homework's questions, once its event has closed. */
  review?: Solved[];
}

type Context = MatchContext<QuizState, QuizContent>;

/** Not the id itself, since a round's copy of a quiz outlives its author's account. */
export function authorKeyOf(userId: string): number {
  return seedOf(userId);
}

function isAuthor({ authorKey }: QuizContent, userId: string): boolean {
  return authorKey === authorKeyOf(userId);
}

function dealtAt({ state, content }: Context): Dealt {
  return must(content.questions[state.at]);
}

export function readingSeconds(text: string): number {
  const { least, most, start, perCharacter } = PACE.read;
  return Math.round(clamp(start + text.length * perCharacter, least, most));
}

/** The act's value has been through `readAnswer`. */
export function answerOf({ value }: Act): Answer {
  return Array.isArray(value) || typeof value === "boolean" ? value : String(value);
}

function splitOf(dealt: Dealt, given: Given[], hidden: string[]): Split {
  const groups = new Map<string, Group>();
  for (const { answer, correct } of given) {
    if (typeof answer !== "string") continue;
    const text = describeAnswer(askedOf(dealt), answer);
    const key = dealt.question.type === "number" ? text.replace(",", ".") : textKey(text);
    const group = groups.get(key) ?? { text, count: 0, correct };
    if (!hidden.includes(textKey(text))) groups.set(key, { ...group, count: group.count + 1 });
  }
  const { type } = dealt.question;
  const options =
    type === "truefalse"
      ? [true, false]
      : type === "choice" || type === "poll"
        ? range(dealt.choices.length)
        : [];
  return {
    answered: given.length,
    right: given.filter(({ correct }) => correct).length,
    counts: options.map((option) => given.filter(({ answer }) => [answer].flat().includes(option)).length),
    groups: [...groups.values()].sort((a, b) => b.count - a.count).slice(0, PACE.groups),
  };
}

/** The state with these answers marked and counted. */
function marked(context: Context, answers: [player: string, Pick<Given, "answer" | "ms">][]): QuizState {
  const { state, content, isSelfPaced } = context;
  const [dealt, accepted] = [dealtAt(context), state.asked[state.at]?.accepted];
  const given = answers.map(([player, each]): [string, Given] => [
    player,
    { ...each, ...mark(dealt, each, content.isTimed, accepted) },
  ]);
  const own = isSelfPaced && given[0]?.[1];
  return {
    ...state,
    given: Object.fromEntries(given),
    split: splitOf(
      dealt,
      given.map(([, each]) => each),
      state.hidden,
    ),
    past: own ? { ...state.past, [state.at]: own } : state.past,
  };
}

function scoresOf({ scores, given }: QuizState): Record<string, number> {
  const totals = { ...scores };
  for (const [player, { points }] of Object.entries(given)) totals[player] = (totals[player] ?? 0) + points;
  return totals;
}

/** A question with no right answer leaves it as it is. */
function streakOf({ state, content }: Context, player: string): number {
  const before = state.streaks[player] ?? 0;
  if (!state.split || solutionOf(must(content.questions[state.at])) === null) return before;
  return state.given[player]?.correct ? before + 1 : 0;
}

/** What was typed does not stay in the state once its question is over. */
function goOn(context: Context): { state: QuizState; next?: string } {
  const { state, content } = context;
  const scores = scoresOf(state);
  const streaks = Object.fromEntries(
    Object.keys(scores).map((player) => [player, streakOf(context, player)]),
  );
  const after = { ...state, scores, streaks, given: {}, split: undefined, hidden: [] };
  return state.at + 1 < content.questions.length
    ? { state: { ...after, at: state.at + 1 }, next: "read" }
    : { state: after };
}

function solved(dealt: Dealt, given: Given | undefined): Solved {
  const solution = solutionOf(dealt);
  return {
    question: askedOf(dealt),
    solution,
    solutionText: solution === null ? null : describeAnswer(askedOf(dealt), solution),
    explanation: dealt.question.explanation ?? null,
    answer: given?.answer ?? null,
    correct: solution === null ? null : (given?.correct ?? false),
    points: given?.points ?? 0,
  };
}

/**
 * Whether what players type must not be rude: a word for the cloud, or an answer, which one slip of a letter may make
 * both rude and right. Where a right answer is rude itself, none is refused, since that would give it away.
 */
function isGuarded({ question, choices }: Dealt, isRude: (text: string) => boolean): boolean {
  if (question.type === "text") return !question.accepted.some((each) => isRude(each));
  return question.type === "poll" && choices.length === 0;
}

function isWaitingForHost({ content, isSelfPaced }: Context): boolean {
  return isSelfPaced || !content.isAutomatic;
}

export const quizGame: MatchGame<QuizState, QuizContent, object, QuizView> = {
  id: "quiz",
  version: 1,
  title: msg("Quiz"),
  description: msg("Everyone answers the same questions, and a quick right answer earns the most."),
  setup: () => ({ at: 0, scores: {}, streaks: {}, given: {}, hidden: [], asked: {}, past: {} }),
  start: "read",
  phases: {
    read: {
      seconds(context) {
        const { question } = dealtAt(context);
        if (question.type !== "slide") return readingSeconds(question.text);
        return isWaitingForHost(context) ? undefined : secondsOf(question);
      },
      end: (context) =>
        dealtAt(context).question.type === "slide" ? goOn(context) : { state: context.state, next: "ask" },
    },
    ask: {
      seconds: (context) => secondsOf(dealtAt(context).question),
      actions: {
        answer(context) {
          const { isRude, isSelfPaced, refuse } = context;
          const read = readAnswer(dealtAt(context), context.value);
          if (!read.ok) return refuse(read.reason);
          const isKeptOff = !isSelfPaced && isGuarded(dealtAt(context), isRude) && isRude(String(read.value));
          return isKeptOff
            ? refuse(msg("That cannot go on the big screen. Type something else."))
            : read.value;
        },
      },
      end({ acts, ...context }) {
        const { state, step } = context;
        const asked = { ...state.asked, [state.at]: { step, accepted: [] } };
        return {
          state: marked(
            { ...context, state: { ...state, asked } },
            acts.map((act) => [act.player, { answer: answerOf(act), ms: act.ms }]),
          ),
          next: "reveal",
        };
      },
    },
    reveal: {
      seconds: (context) =>
        isWaitingForHost(context)
          ? undefined
          : PACE.reveal +
            (dealtAt(context).question.explanation
              ? readingSeconds(dealtAt(context).question.explanation ?? "")
              : 0),
      hostActions: {
        /** Lets a typed answer count, for everyone who gave it. */
        accept({ value, refuse, ...context }) {
          const { state } = context;
          const key = textKey(String(value));
          const wasGiven = Object.values(state.given).some(({ answer }) => textKey(String(answer)) === key);
          if (dealtAt(context).question.type !== "text" || !wasGiven)
            return refuse(msg("Nobody typed that answer."));
          const { step, accepted } = must(state.asked[state.at]);
          const asked = { ...state.asked, [state.at]: { step, accepted: [...new Set([...accepted, key])] } };
          return marked({ ...context, state: { ...state, asked } }, Object.entries(state.given));
        },
        /** Takes a typed answer off every screen. */
        hide({ value, refuse, ...context }) {
          const { state } = context;
          const key = textKey(String(value));
          if (!Object.values(state.given).some(({ answer }) => textKey(String(answer)) === key))
            return refuse(msg("Nobody typed that answer."));
          return marked(
            { ...context, state: { ...state, hidden: [...new Set([...state.hidden, key])] } },
            Object.entries(state.given),
          );
        },
      },
      end: goOn,
    },
  },
  view(context): QuizView {
    const { state, content, phase, player, isHost, mine, isSelfPaced, isClosed } = context;
    const [dealt, given] = [dealtAt(context), player ? state.given[player] : undefined];
    const view = {
      title: content.title,
      number: state.at + 1,
      count: content.questions.length,
      question: phase === "read" ? headingOf(dealt) : askedOf(dealt),
      answer: mine[0] ? answerOf(mine[0]) : (given?.answer ?? null),
      isAuthor: player !== null && isAuthor(content, player),
    };
    if (isSelfPaced)
      return isClosed
        ? { ...view, review: content.questions.map((each, at) => solved(each, state.past[at])) }
        : view;
    if (!state.split) return view;
    // A wrong answer may say anything, so only the host, who may accept it, reads it.
    const isPrivate = (group: Group): boolean => !isHost && dealt.question.type === "text" && !group.correct;
    const split = { ...state.split, groups: state.split.groups.filter((group) => !isPrivate(group)) };
    return { ...view, ...solved(dealt, given), split, streak: player ? streakOf(context, player) : 0 };
  },
  scores: ({ state }) => scoresOf(state),
  forget(context) {
    const { state, player } = context;
    const given = Object.entries(state.given).filter(([each]) => each !== player);
    const hidden = state.hidden.filter((key) =>
      given.some(([, { answer }]) => textKey(String(answer)) === key),
    );
    return state.split ? marked({ ...context, state: { ...state, hidden } }, given) : state;
  },
  unranked: ({ state, content }) =>
    Object.keys(scoresOf(state)).filter((player) => isAuthor(content, player)),
  bot: ({ phase, view, random }) =>
    phase === "ask" ? [{ action: "answer", value: blindAnswer(view.question, random) }] : [],
  marks({ state, content, acts }) {
    const asked = Object.entries(state.asked).map(([at, facts]) => ({
      ...facts,
      dealt: must(content.questions[Number(at)]),
    }));
    const columns = new Map(asked.map(({ step }, column) => [step, column]));
    const answers: Marks["answers"] = {};
    for (const act of acts) {
      const column = columns.get(act.step) ?? -1;
      const { dealt, accepted } = asked[column] ?? {};
      if (!dealt) continue;
      const answer = answerOf(act);
      const own = answers[act.player] ?? asked.map(() => null);
      const text = describeAnswer(askedOf(dealt), answer);
      own[column] = {
        text: typeof answer === "boolean" ? nested(text) : text,
        ...mark(dealt, { answer, ms: act.ms }, content.isTimed, accepted),
      };
      answers[act.player] = own;
    }
    return { questions: asked.map(({ dealt }) => dealt.question.text), answers };
  },
};
