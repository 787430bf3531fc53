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

interface PreviewProps extends Pick<QuizView, "number" | "count"> {
  question: Question;
}

function viewOf({ question, number, count }: PreviewProps): QuizView {
  return {
    title: "",
    number,
    count,
    question: askedOf(deal(question, false, seededRandom(1))),
    answer: null,
    isAuthor: false,
  };
}

export function ScreenPreview(props: PreviewProps): ReactNode {
  return (
    <div className={classes.screenPreview} aria-hidden="true">
      <div>
        <ScreenQuestion view={viewOf(props)} />
      </div>
    </div>
  );
}

export function PhonePreview(props: PreviewProps): ReactNode {
  const view = viewOf(props);
  return (
    <div className={classes.phonePreview} aria-hidden="true">
      <div>
        <PhoneQuestion view={view} Heading="h2">
          <Answering
            key={`${view.question.type} ${view.question.choices?.length}`}
            question={view.question}
            isBusy={false}
          />
        </PhoneQuestion>
      </div>
    </div>
  );
}
