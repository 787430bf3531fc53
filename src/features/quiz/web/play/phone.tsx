// The quiz on a player's or the host's own device. It shows everything, so a remote player needs no projector.

import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { formatNumber, Panel, Spoken, Trans, t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import type { Answer } from "../../rules/answers.ts";
import type { QuizView, Solved } from "../../rules/game.ts";
import { Answering } from "./answering.tsx";
import classes from "./play.module.css";
import {
  answerTextOf,
  Cloud,
  indexesOf,
  isPicking,
  Kicker,
  optionsOf,
  Picture,
  Shape,
  scaleFor,
  solutionTextOf,
} from "./question.tsx";

interface PhoneQuestionProps {
  view: QuizView;
  /** `h2` inside a page that has a heading of its own. */
  Heading?: "h1" | "h2";
  children: ReactNode;
}

export function PhoneQuestion({ view, Heading = "h1", children }: PhoneQuestionProps): ReactNode {
  const { question } = view;
  return (
    <div className={classes.phone}>
      <div className={classes.card}>
        <Kicker view={view} />
        <Heading style={{ fontSize: `${Math.max(1.05, 1.7 * scaleFor(question.text.length, 70))}em` }}>
          <bdi>{question.text}</bdi>
        </Heading>
        <Picture question={question} />
      </div>
      <div className={classes.below}>{children}</div>
    </div>
  );
}

function verdictOf({ correct, answer, points = 0 }: Partial<Solved>): string {
  if (answer === null) return t("No answer");
  if (correct === null) return t("Thank you");
  return correct ? t("Right!") : points > 0 ? t("Not exactly") : t("Not this time");
}

function Solution({ solved }: { solved: Partial<Solved> & Pick<Solved, "question"> }): ReactNode {
  const { question, answer = null, correct, explanation } = solved;
  const solutionText = solutionTextOf(solved);
  return (
    <>
      {answer !== null && !correct && (
        <p>
          <Trans id="You said: {answer}" values={{ answer: <bdi>{answerTextOf(question, answer)}</bdi> }} />
        </p>
      )}
      {solutionText && (
        <p>
          <Trans
            id="The answer: <b>{answer}</b>"
            values={{ answer: <bdi>{solutionText}</bdi> }}
            components={{ b: <b /> }}
          />
        </p>
      )}
      {explanation && (
        <p>
          <bdi>{explanation}</bdi>
        </p>
      )}
    </>
  );
}

/** The host lets another spelling count, or takes a word off the screen. */
function Judging({ view: { question, split }, act }: { view: QuizView; act: MatchProps["act"] }): ReactNode {
  const isText = question.type === "text";
  const groups = split?.groups.filter(({ correct }) => (isText ? !correct : question.type === "poll")) ?? [];
  if (groups.length === 0) return null;
  return (
    <Panel title={isText ? t("Should any of these count?") : t("On the screen")}>
      {groups.map(({ text, count }) => (
        <Group key={text} justify="space-between" wrap="nowrap">
          <Text>
            <bdi>{text}</bdi>
            {count > 1 && ` ×${count}`}
          </Text>
          <Button
            variant="default"
            flex="none"
            aria-label={
              isText ? t("Accept {answer}", { answer: text }) : t("Hide {answer}", { answer: text })
            }
            onClick={() => act(isText ? "accept" : "hide", text)}
          >
            {isText ? t("Accept") : t("Hide")}
          </Button>
        </Group>
      ))}
    </Panel>
  );
}

function Reveal({
  view,
  match: { isPlayer, isHost },
  act,
  leaders,
}: MatchProps & { view: QuizView }): ReactNode {
  const { question, split, correct, points = 0, streak = 0, solution } = view;
  return (
    <>
      <div className={classes.verdict} data-correct={isPlayer ? correct : null}>
        <h2>
          {isPlayer
            ? verdictOf(view)
            : solution === null
              ? t("{count, plural, one {# answered} other {# answered}}", { count: split?.answered })
              : t("{right} of {answered} right", { right: split?.right, answered: split?.answered })}
          {points > 0 && ` +${formatNumber(points)}`}
        </h2>
        {correct && streak > 1 && <p>{t("{count} in a row", { count: streak })}</p>}
        <Solution solved={view} />
      </div>
      {split && isPicking(question) && (
        <ul className={classes.counts}>
          {optionsOf(question).map(({ at, text, look }) => (
            <li key={at} className={classes.tile} data-look={look}>
              <Shape at={look} />
              <bdi>
                {indexesOf(solution).includes(at) && "✓ "}
                {text}
              </bdi>
              <b>{split.counts[at]}</b>
            </li>
          ))}
        </ul>
      )}
      {split && question.type === "poll" && !isHost && <Cloud groups={split.groups} />}
      {isHost && <Judging view={view} act={act} />}
      {leaders}
    </>
  );
}

function Asking({ view: { question, answer }, match, act }: MatchProps & { view: QuizView }): ReactNode {
  const [isBusy, setBusy] = useState(false);
  async function send(given: Answer): Promise<void> {
    setBusy(true);
    await act("answer", given);
    setBusy(false);
  }
  if (answer === null)
    return <Answering question={question} isBusy={isBusy} send={match.isPlayer ? send : undefined} />;
  return (
    <div className={classes.verdict}>
      <h2>{t("Your answer is in")}</h2>
      <p>
        <bdi>{answerTextOf(question, answer)}</bdi>
      </p>
      {match.selfPaced && <p>{t("The right answers are shown when play has closed for everyone.")}</p>}
    </div>
  );
}

function Review({ view: { title, review } }: { view: QuizView }): ReactNode {
  return (
    <div className={classes.below}>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {!review && (
        <p>
          {t(
            "You have finished. Come back here when play has closed for everyone, to see the right answers.",
          )}
        </p>
      )}
      {review?.map((solved, at) =>
        solved.question.type === "slide" ? null : (
          <div key={at} className={classes.verdict} data-correct={solved.correct}>
            <p>
              <b>
                {at + 1}. <bdi>{solved.question.text}</bdi>
              </b>
            </p>
            <Picture question={solved.question} />
            <h2>
              {verdictOf(solved)}
              {solved.points > 0 && ` +${formatNumber(solved.points)}`}
            </h2>
            <Solution solved={solved} />
          </div>
        ),
      )}
    </div>
  );
}

export default function Phone(props: MatchProps): ReactNode {
  const { phase, step, ended, selfPaced } = props.match;
  const view: QuizView = Object(props.match.view);
  if (ended)
    return selfPaced ? (
      <Review view={view} />
    ) : (
      <div className={classes.below}>
        <h1>{t("That was the last question")}</h1>
        {props.leaders}
      </div>
    );
  const isTooLate = phase === "reveal" && selfPaced && view.answer === null;
  return (
    <>
      <PhoneQuestion view={view}>
        {phase === "read" && view.question.type !== "slide" && (
          <p className={classes.ready}>{t("Get ready…")}</p>
        )}
        {isTooLate && (
          <div className={classes.verdict}>
            <h2>{t("Time ran out")}</h2>
          </div>
        )}
        {(phase === "ask" || (phase === "reveal" && selfPaced && !isTooLate)) && (
          <Asking key={step} {...props} view={view} />
        )}
        {view.split && <Reveal {...props} view={view} />}
        {view.isAuthor && (
          <Text size="sm" ta="center" c="dimmed">
            {t("You wrote this quiz, so you get no place.")}
          </Text>
        )}
      </PhoneQuestion>
      <Spoken isNews>
        {view.split ? `${verdictOf(view)}. ${solutionTextOf(view)}` : view.question.text}
      </Spoken>
    </>
  );
}
