import type { ReactNode } from "react";
import { BoardTable } from "../../leaderboards/web/board-table.tsx";
import { PeriodSwitch, usePeriod } from "../../leaderboards/web/period.tsx";
import { useBoards } from "../../leaderboards/web/queries.ts";
import { Halves, Page, Panel } from "../../ui/page.tsx";
import { Challenges } from "./today.tsx";

export default function ChallengesPage(): ReactNode {
  const board = useBoards().data?.find(({ id }) => id === "championship");
  const period = usePeriod();
  return (
    <Page
      title="Challenges"
      lead="One from every game, every day. Each pays a reward, and a point in the championship."
    >
      <Halves>
        <Challenges />
        <Panel title="Championship" aside={<PeriodSwitch />}>
          {board && <BoardTable board={board} period={period} />}
        </Panel>
      </Halves>
    </Page>
  );
}
