import type { ReactNode } from "react";
import { Halves, Page, Panel, t } from "#platform/public/ui.ts";
import { BoardTable } from "../../leaderboards/web/board-table.tsx";
import { PeriodSwitch, usePeriod } from "../../leaderboards/web/period.tsx";
import { useBoards } from "../../leaderboards/web/queries.ts";
import { useChallenges } from "./queries.ts";
import Challenges from "./today.tsx";

export default function ChallengesPage(): ReactNode {
  const board = useBoards().data?.find(({ id }) => id === "championship");
  const period = usePeriod();
  // Each challenge done is a point, so the table is then read anew.
  const points = useChallenges().data?.challenges.filter(({ done }) => done).length;
  return (
    <Page
      title={t("Challenges")}
      lead={t("New ones every day. Each pays a reward, and a point in the championship.")}
    >
      <Halves>
        <Challenges isBesideBoard />
        <Panel title={t("Championship")} aside={<PeriodSwitch />}>
          {board && <BoardTable key={points} board={board} period={period} />}
        </Panel>
      </Halves>
    </Page>
  );
}
