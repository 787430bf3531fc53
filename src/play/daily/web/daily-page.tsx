import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { DeadEnd, Found, formatNumber, Halves, HomePanel, Page, t } from "#platform/public/ui.ts";
import Challenges from "../../challenges/web/today.tsx";
import { RankingTable } from "../../rankings/web/ranking-table.tsx";
import type { DailyView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { POINTS } from "../rules/points.ts";
import { DayCard, useDaily } from "./card.tsx";
import { Month } from "./days.tsx";
import { formatDay } from "./words.ts";

function Leaders({ leaders }: DailyView): ReactNode {
  return (
    <HomePanel title={t("All games together")}>
      {leaders.length > 0 ? (
        <RankingTable
          rows={leaders}
          columns={[
            { key: "points", label: t("Points"), kind: "result", cell: ({ points }) => formatNumber(points) },
          ]}
        />
      ) : (
        <Text>{t("Nobody has a result on this day.")}</Text>
      )}
      <Text size="sm" c="dimmed">
        {t("In each game, the first place earns {first} points, and the last {last}.", POINTS)}
      </Text>
    </HomePanel>
  );
}

function Daily({ daily }: { daily: DailyView }): ReactNode {
  if (daily.games.length === 0)
    return <DeadEnd title={t("No daily")}>{t("None of this site's games has a daily.")}</DeadEnd>;
  return (
    <Page
      title={t("The daily")}
      lead={t("The same games for everyone. Play any of them to keep your streak.")}
    >
      <Halves>
        <HomePanel
          title={formatDay(daily.date, { weekday: "long", day: "numeric", month: "long" })}
          more={daily.date === daily.today ? undefined : { label: t("Back to today"), to: PAGES.daily }}
        >
          <DayCard daily={daily} />
          <Month daily={daily} />
        </HomePanel>
        <Stack gap={20}>
          <Leaders {...daily} />
          <Challenges />
        </Stack>
      </Halves>
    </Page>
  );
}

export default function DailyPage(): ReactNode {
  const date = useSearchParams()[0].get("date") || undefined;
  return (
    <Found query={useDaily(date)} action={t("Back to today")} to={PAGES.daily}>
      {(daily) => <Daily daily={daily} />}
    </Found>
  );
}
