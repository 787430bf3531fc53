// What the phone and the big screen both draw of a question.

import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { imageUrl } from "#site/public/shared.ts";
import { type Answer, type Asked, describeAnswer } from "../../rules/answers.ts";
import type { Group, QuizView, Solved } from "../../rules/game.ts";
import { plainNumber } from "../words.ts";
import classes from "./play.module.css";

/** Each choice has a shape beside its colour. */
export const SHAPES = [
  "M12 2 23 21H1z",
  "m12 0 12 12-12 12L0 12z",
  "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z",
  "M2 2h20v20H2z",
  "m12 0 3.6 8 8.4.9-6.3 5.8 1.8 8.5L12 19l-7.5 4.2 1.8-8.5L0 8.9 8.4 8z",
  "M6 2h12l6 10-6 10H6L0 12z",
];

export function Shape({ at }: { at: number }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" className={classes.shape} aria-hidden="true">
      <path d={SHAPES[at]} fill="currentColor" />
    </svg>
  );
}

export interface Option {
  at: number;
  text: string;
  /** Picks its colour and its shape. */
  look: number;
}

/** What there is to pick from. */
export function optionsOf({ type, choices = [] }: Asked): Option[] {
  if (type !== "truefalse") return choices.map((text, at) => ({ at, text, look: at }));
  return [
    { at: 0, text: t("True"), look: 1 },
    { at: 1, text: t("False"), look: 0 },
  ];
}

/** An answer or a solution as indexes into those. */
export function indexesOf(answer: QuizView["solution"]): number[] {
  if (typeof answer === "boolean") return [answer ? 0 : 1];
  return Array.isArray(answer) ? answer : [];
}

export function answerTextOf(question: Asked, answer: Answer): string {
  const text = describeAnswer(question, answer);
  return typeof answer === "boolean" ? t(text) : text;
}

/** The view's `solutionText`, in the reader's language. */
export function solutionTextOf({
  question,
  solution = null,
}: Pick<Solved, "question"> & Partial<Solved>): string {
  if (solution === null) return "";
  return question.type === "number" ? plainNumber(Number(solution)) : answerTextOf(question, solution);
}

export function isPicking({ type, choices }: Asked): boolean {
  return type === "choice" || type === "truefalse" || (type === "poll" && choices !== undefined);
}

const TASKS: Record<Asked["type"], string> = {
  choice: "",
  truefalse: msg("True or false?"),
  text: msg("Type the answer"),
  number: msg("Type a number"),
  order: msg("Put them in order"),
  pairs: msg("Match the pairs"),
  poll: msg("No points: what do you think?"),
  slide: "",
};

export function Kicker({ view: { number, count, question } }: { view: QuizView }): ReactNode {
  const parts = [
    t("{number} of {count}", { number, count }),
    question.pickAll ? t("Pick all that are right") : t(TASKS[question.type]),
    question.points === 2000 && t("Double points"),
  ];
  return <p className={classes.kicker}>{parts.filter(Boolean).join(" · ")}</p>;
}

export function Picture({ question: { imageId, picture } }: { question: Asked }): ReactNode {
  const src = imageId ? imageUrl(imageId) : picture;
  return (
    src && (
      <div className={classes.picture}>
        <img src={src} alt={t("The question's illustration")} />
      </div>
    )
  );
}

/** The longer, the smaller: a factor for a text's size. */
export function scaleFor(length: number, fits: number): number {
  return Math.min(1, Math.sqrt(fits / Math.max(1, length)));
}

/** The more often it was typed, the larger. */
export function Cloud({ groups }: { groups: Group[] }): ReactNode {
  const most = Math.max(1, ...groups.map(({ count }) => count));
  const scale = scaleFor(
    groups.reduce((total, { text }) => total + text.length + 4, 0),
    110,
  );
  // The commonest in the middle.
  const around = [...groups.filter((_, at) => at % 2 === 0).reverse(), ...groups.filter((_, at) => at % 2)];
  return (
    <ul className={classes.cloud}>
      {around.map(({ text, count, correct }, at) => (
        <li
          key={text}
          data-look={correct ? 3 : correct === null ? at % SHAPES.length : undefined}
          style={{ fontSize: `${scale * (1 + count / most)}em`, animationDelay: `${at * 0.06}s` }}
        >
          <bdi>{text}</bdi>
          {count > 1 && <small> ×{count}</small>}
        </li>
      ))}
    </ul>
  );
}

/** The right order, or the right pairs. */
export function Sequence({ question, order }: { question: Asked; order: number[] }): ReactNode {
  return (
    <ol className={classes.sequence}>
      {order.map((at, place) => (
        <li key={at} style={{ animationDelay: `${place * 0.25}s` }}>
          <bdi>{question.left?.[place] ?? place + 1}</bdi>
          <span className={classes.tile} data-look={at}>
            <Shape at={at} />
            <bdi>{question.choices?.[at]}</bdi>
          </span>
        </li>
      ))}
    </ol>
  );
}
