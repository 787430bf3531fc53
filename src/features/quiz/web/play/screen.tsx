// The quiz on the big screen. Every size is in ems.

import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import { useJingle, useTune } from "#play/public/ui.ts";
import type { Asked } from "../../rules/answers.ts";
import type { QuizView, Split } from "../../rules/game.ts";
import classes from "./play.module.css";
import {
  Cloud,
  indexesOf,
  isPicking,
  Kicker,
  optionsOf,
  Picture,
  Sequence,
  Shape,
  scaleFor,
  solutionTextOf,
} from "./question.tsx";

function longestOf({ choices = [], left = [] }: Asked): number {
  return Math.max(1, ...[...choices, ...left].map(({ length }) => length));
}

function Choices({ question }: { question: Asked }): ReactNode {
  const options = optionsOf(question);
  if (options.length === 0) return null;
  const room = options.length > 4 || question.left ? 20 : 30;
  return (
    <div style={{ fontSize: `${2.7 * scaleFor(longestOf(question), room)}em` }}>
      {question.left && <p className={classes.lefts}>{question.left.join(" · ")}</p>}
      <ul className={classes.tiles}>
        {options.map(({ at, text, look }) => (
          <li key={at} className={classes.tile} data-look={look} style={{ animationDelay: `${at * 0.07}s` }}>
            <Shape at={look} />
            <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The bars grow first, and then the wrong ones fade. */
function Bars({ view: { question, solution }, split }: { view: QuizView; split: Split }): ReactNode {
  const [most, right] = [Math.max(1, ...split.counts), indexesOf(solution)];
  return (
    <ul
      className={classes.bars}
      style={{ fontSize: `${(split.counts.length > 4 ? 1.7 : 2.2) * scaleFor(longestOf(question), 32)}em` }}
    >
      {optionsOf(question).map(({ at, text, look }) => (
        <li key={at} data-correct={right.length === 0 ? undefined : right.includes(at)}>
          <i data-look={look} style={{ transform: `scaleX(${(split.counts[at] ?? 0) / most})` }} />
          <span data-look={look}>
            <Shape at={look} />
          </span>
          <bdi>{text}</bdi>
          {right.includes(at) && (
            <em role="img" aria-label={t("answer|Right")}>
              ✓
            </em>
          )}
          <b>{split.counts[at]}</b>
        </li>
      ))}
    </ul>
  );
}

function Outcome({ view, split }: { view: QuizView; split: Split }): ReactNode {
  const { question, solution } = view;
  const solutionText = solutionTextOf(view);
  if (isPicking(question)) return <Bars view={view} split={split} />;
  if (question.choices)
    return (
      <div
        style={{
          fontSize: `${(question.choices.length > 4 ? 1.5 : 2) * scaleFor(longestOf(question), 22)}em`,
        }}
      >
        <Sequence question={question} order={indexesOf(solution)} />
      </div>
    );
  return (
    <>
      {solutionText && (
        <p className={classes.solution} style={{ fontSize: `${6 * scaleFor(solutionText.length, 12)}em` }}>
          <bdi>{solutionText}</bdi>
        </p>
      )}
      {question.type !== "text" && (
        <div style={{ fontSize: solutionText ? "1.3em" : "2.2em" }}>
          <Cloud groups={solutionText ? split.groups.slice(0, 12) : split.groups} />
        </div>
      )}
    </>
  );
}

export function ScreenQuestion({ view, leaders }: { view: QuizView; leaders?: ReactNode }): ReactNode {
  const { question, split, explanation, solution } = view;
  const hasPicture = Boolean(question.imageId ?? question.picture);
  const isAlone = !split && !hasPicture && optionsOf(question).length === 0;
  const size = isAlone
    ? 5.5 * scaleFor(question.text.length, 90)
    : (split ? 2.6 : 3.8) * scaleFor(question.text.length, hasPicture || split ? 60 : 130);
  return (
    <div className={classes.wall}>
      <div key={view.number} className={classes.card} data-grows={!split && !hasPicture}>
        <Kicker view={view} />
        <h2 style={{ fontSize: `${size}em` }}>
          <bdi>{question.text}</bdi>
        </h2>
      </div>
      {split ? (
        <div className={classes.reveal}>
          <div>
            <Outcome view={view} split={split} />
            {solution !== null && (
              <p className={classes.tally}>
                {t(
                  "{right, plural, one {# of {answered} had it right} other {# of {answered} had it right}}",
                  { right: split.right, answered: split.answered },
                )}
              </p>
            )}
            {explanation && (
              <p
                className={classes.explanation}
                style={{ fontSize: `${1.9 * scaleFor(explanation.length, 110)}em` }}
              >
                <bdi>{explanation}</bdi>
              </p>
            )}
          </div>
          <aside aria-label={t("Standings")}>
            <Picture question={question} />
            {leaders}
          </aside>
        </div>
      ) : (
        <>
          <Picture question={question} />
          <Choices question={question} />
        </>
      )}
    </div>
  );
}

export default function Screen({ match, leaders }: Omit<MatchProps, "act">): ReactNode {
  const view: QuizView = Object(match.view);
  const { phase, step, paused, ended } = match;
  const revealed = view.solution === null ? "finish" : view.split?.right ? "winner" : "nobody";
  useTune(phase === "ask" && !paused && "race");
  useJingle(!ended && (phase === "read" ? "shuffle" : phase === "reveal" && revealed), step);
  return !ended && <ScreenQuestion view={view} leaders={leaders} />;
}
