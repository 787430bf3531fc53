import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { PromptPage, TextEntry } from "#play/public/ui.ts";
import { TUNING } from "../rules/tuning.ts";
import { Choices } from "./choices.tsx";
import classes from "./phone.module.css";

const RIVALS = [msg("Sergeant Nibbles"), msg("petname|Beans")];

/** One answer to write, and one pair to vote on. */
export default function Practice(): ReactNode {
  const [written, setWritten] = useState<string>();
  const [vote, setVote] = useState<number>();
  if (written === undefined)
    return (
      <PromptPage kicker={t("First you write")} prompt={t("A terrible name for a racing car")} Heading="h2">
        <TextEntry
          label={t("Your funniest answer")}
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
        kicker={t("Then you tap the funnier of two others")}
        prompt={t("A name for a fearsome guard rabbit")}
        Heading="h2"
      >
        <Choices texts={RIVALS.map((name) => t(name))} onChoose={setVote} />
      </PromptPage>
    );
  return (
    <PromptPage kicker={t("That is all there is to it")} prompt={t("The others vote on yours")} Heading="h2">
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
        {t("Try again")}
      </Button>
    </PromptPage>
  );
}
