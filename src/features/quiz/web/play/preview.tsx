// A question as a room will see it, for its author.
import type { ReactNode } from "react";
import { seededRandom } from "#kernel/random.ts";
import { askedOf, deal } from "../../rules/answers.ts";
import type { QuizView } from "../../rules/game.ts";
import type { Question } from "../../rules/questions.ts";
import { Answering } from "./answering.tsx";
import { PhoneQuestion } from "./phone.tsx";
import classes from "./play.module.css";
import { ScreenQuestion } from "./screen.tsx";

function viewOf(question: Question): QuizView {
  return {
    title: "",
    number: 1,
    count: 1,
    question: askedOf(deal(question, false, seededRandom(1))),
    answer: null,
    isAuthor: false,
  };
}

export function ScreenPreview({ question }: { question: Question }): ReactNode {
  return (
    <div className={classes.screenPreview} aria-hidden="true">
      <div>
        <ScreenQuestion view={viewOf(question)} />
      </div>
    </div>
  );
}

export function PhonePreview({ question }: { question: Question }): ReactNode {
  const view = viewOf(question);
  return (
    <div className={classes.phonePreview} aria-hidden="true">
      <div>
        <PhoneQuestion view={view} Heading="h2">
          <Answering
            key={`${question.type} ${view.question.choices?.length}`}
            question={view.question}
            isBusy={false}
          />
        </PhoneQuestion>
      </div>
    </div>
  );
}
