import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { currentLanguage, t } from "#platform/public/ui.ts";
import { PromptPage, TextEntry } from "#play/public/ui.ts";
import { clustersOf } from "../rules/clusters.ts";
import { TUNING } from "../rules/tuning.ts";
import { Bars } from "./bars.tsx";

const [SUMMER, WINTER] = [msg("summer"), msg("winter")];
const OTHERS = [SUMMER, SUMMER, SUMMER, SUMMER, WINTER, WINTER, msg("season|spring"), msg("autumn")];

/** One category, against a room that has answered already. */
export default function Practice(): ReactNode {
  const [answer, setAnswer] = useState<string>();
  const given = [
    ...OTHERS.map((text) => ({ player: "", text: t(text) })),
    { player: "you", text: answer ?? "" },
  ];
  const clusters = clustersOf(given, currentLanguage()).sort((a, b) => b.answers.length - a.answers.length);
  const own = clusters.findIndex(({ answers }) => answers.some(({ player }) => player === "you"));
  const points = ((clusters[own]?.answers.length ?? 1) - 1) * TUNING.points;
  return (
    <PromptPage kicker={t("Think like the others")} prompt={t("Name a season")} Heading="h2">
      {answer === undefined ? (
        <TextEntry
          label={t("What will the others say?")}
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
            {points > 0
              ? t("That would earn {points} points.", { points })
              : t("Nobody else said that, so it earns nothing.")}
          </p>
          <Bars
            clusters={clusters.map(({ text, answers }) => ({ text, count: answers.length, joined: [] }))}
            size={given.length}
            own={own}
          />
          <Button variant="default" autoFocus onClick={() => setAnswer(undefined)}>
            {t("Try again")}
          </Button>
        </>
      )}
    </PromptPage>
  );
}
