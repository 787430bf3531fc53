import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { PromptPage, TextEntry } from "#play/public/ui.ts";
import { clustersOf } from "../rules/clusters.ts";
import { TUNING } from "../rules/tuning.ts";
import { Bars } from "./bars.tsx";

const OTHERS = ["summer", "summer", "summer", "summer", "winter", "winter", "spring", "autumn"];

/** One category, against a room that has answered already. */
export default function Practice(): ReactNode {
  const [answer, setAnswer] = useState<string>();
  const given = [...OTHERS.map((text) => ({ player: "", text })), { player: "you", text: answer ?? "" }];
  const clusters = clustersOf(given).sort((a, b) => b.answers.length - a.answers.length);
  const own = clusters.findIndex(({ answers }) => answers.some(({ player }) => player === "you"));
  const points = ((clusters[own]?.answers.length ?? 1) - 1) * TUNING.points;
  return (
    <PromptPage kicker="Think like the others" prompt="Name a season" Heading="h2">
      {answer === undefined ? (
        <TextEntry
          label="What will the others say?"
          draftKey="hive/practice"
          maxLength={TUNING.answerLength}
          autoFocus={false}
          onSend={async (text) => {
            setAnswer(text);
            return true;
          }}
        />
      ) : (
        <>
          <p role="status">
            {points > 0 ? `That would earn ${points} points.` : "Nobody else said that, so it earns nothing."}
          </p>
          <Bars
            clusters={clusters.map(({ text, answers }) => ({ text, count: answers.length, joined: [] }))}
            size={given.length}
            own={own}
          />
          <Button variant="default" autoFocus onClick={() => setAnswer(undefined)}>
            Try again
          </Button>
        </>
      )}
    </PromptPage>
  );
}
