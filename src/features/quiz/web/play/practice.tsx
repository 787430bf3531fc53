import { Button } from "@mantine/core";
import { isEqual } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { t } from "#platform/public/ui.ts";
import type { Answer, Asked } from "../../rules/answers.ts";
import { Answering } from "./answering.tsx";
import { PhoneQuestion } from "./phone.tsx";
import classes from "./play.module.css";

const SAMPLES: (Pick<Asked, "type" | "text" | "choices"> & { solution: Answer })[] = [
  {
    type: "choice",
    text: msg("Which of these can fly?"),
    choices: [msg("Cow"), msg("Owl"), msg("Shark"), msg("Snail")],
    solution: [1],
  },
  {
    type: "order",
    text: msg("From small to large"),
    choices: [msg("Cat"), msg("Whale"), msg("Ant")],
    solution: [2, 0, 1],
  },
  { type: "number", text: msg("How many legs has a spider?"), solution: "8" },
];

/** A question for each way to answer. */
export default function Practice(): ReactNode {
  const [at, setAt] = useState(0);
  const [given, setGiven] = useState<Answer>();
  const { type, text, choices, solution } = must(SAMPLES[at]);
  const question = {
    type,
    text: t(text),
    choices: choices?.map((choice) => t(choice)),
    seconds: 20,
    points: 1000,
  };
  const isRight = isEqual(typeof given === "string" ? given.trim() : given, solution);
  function goOn(): void {
    setGiven(undefined);
    if (isRight) setAt((at + 1) % SAMPLES.length);
  }
  return (
    <PhoneQuestion
      view={{ title: "", number: at + 1, count: SAMPLES.length, question, answer: null, isAuthor: false }}
      Heading="h2"
    >
      {given === undefined ? (
        <Answering question={question} isBusy={false} send={setGiven} />
      ) : (
        <div className={classes.verdict} data-correct={isRight}>
          <h2 role="status">{isRight ? t("Right!") : t("Not quite")}</h2>
          <Button variant="default" autoFocus onClick={goOn}>
            {isRight ? t("Try another") : t("Try again")}
          </Button>
        </div>
      )}
    </PhoneQuestion>
  );
}
