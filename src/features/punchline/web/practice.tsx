import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { PromptPage, TextEntry } from "#play/public/ui.ts";
import { TUNING } from "../rules/tuning.ts";
import { Choices } from "./choices.tsx";
import classes from "./phone.module.css";

const RIVALS = ["Sergeant Nibbles", "Beans"];

/** One answer to write, and one pair to vote on. */
export default function Practice(): ReactNode {
  const [written, setWritten] = useState<string>();
  const [vote, setVote] = useState<number>();
  if (written === undefined)
    return (
      <PromptPage kicker="First you write" prompt="A terrible name for a racing car" Heading="h2">
        <TextEntry
          label="Your funniest answer"
          draftKey="punchline/practice"
          maxLength={TUNING.answerLength}
          autoFocus={false}
          onSend={async (text) => {
            setWritten(text);
            return true;
          }}
        />
      </PromptPage>
    );
  if (vote === undefined)
    return (
      <PromptPage
        kicker="Then you tap the funnier of two others"
        prompt="A name for a fearsome guard rabbit"
        Heading="h2"
      >
        <Choices texts={RIVALS} onChoose={setVote} />
      </PromptPage>
    );
  return (
    <PromptPage kicker="That is all there is to it" prompt="The others vote on yours" Heading="h2">
      <div className={classes.bubble} data-look={2} dir="auto">
        {written}
      </div>
      <Button
        variant="default"
        autoFocus
        onClick={() => {
          setWritten(undefined);
          setVote(undefined);
        }}
      >
        Try again
      </Button>
    </PromptPage>
  );
}
