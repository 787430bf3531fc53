import { Anchor, Group, Text, TextInput } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call } from "#platform/public/client.ts";
import { DeadEnd, Loaded, Page, Pager, Panel, t, useListAddress } from "#platform/public/ui.ts";
import type { Board } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { AfterTheShow, EntryTable } from "./board-table.tsx";
import { GroupSwitch, PeriodSwitch, useGroupId, usePeriod } from "./period.tsx";
import { nameOf, useBoards } from "./queries.ts";

const BEST_FIRST = [{ label: msg("Best first"), by: "place", sort: "asc" }] as const;

function WholeBoard({ board }: { board: Board }): ReactNode {
  const address = useListAddress(BEST_FIRST, 50);
  const [period, groupId] = [usePeriod(), useGroupId()];
  const date = period === "all" ? undefined : address.read("date");
  const query = { page: address.query.page, size: address.query.size, period, date, groupId };
  const entries = useQuery({
    queryKey: ["standings", board.id, query],
    queryFn: () =>
      call(api.GET("/api/leaderboards/{board}/entries", { params: { path: { board: board.id }, query } })),
    placeholderData: keepPreviousData,
  });
  const csv = `/api/leaderboards/${board.id}/entries.csv?${new URLSearchParams({ period, ...(date && { date }), ...(groupId && { groupId }) })}`;
  return (
    <Page title={nameOf(board)} lead={t("Each player's best, from first place to last.")} width={900}>
      <Group gap="sm" align="end">
        <GroupSwitch />
        <PeriodSwitch isDated />
        {period !== "all" && (
          <TextInput
            type="date"
            label={t(
              "{period, select, day {Another day} week {A day in another week} other {A day in another month}}",
              { period },
            )}
            defaultValue={date}
            onChange={({ target }) => address.change({ date: target.value }, { replace: true })}
          />
        )}
      </Group>
      <AfterTheShow board={board}>
        <Loaded query={entries}>
          {(list) => (
            <Panel
              title={t("{count, plural, one {# player} other {# players}}", { count: list.total })}
              aside={list.total > 0 && <Anchor href={csv}>{t("Download as CSV")}</Anchor>}
            >
              {list.total === 0 && date ? (
                <Text c="dimmed">
                  {t(
                    "{period, select, day {Nobody was on this board on that day.} week {Nobody was on this board in that week.} other {Nobody was on this board in that month.}}",
                    { period },
                  )}
                </Text>
              ) : (
                (list.items.length > 0 || list.total === 0) && (
                  <EntryTable board={board} period={period} rows={list.items} />
                )
              )}
              <Pager list={list} onChange={address.turnTo} />
            </Panel>
          )}
        </Loaded>
      </AfterTheShow>
    </Page>
  );
}

export default function BoardPage(): ReactNode {
  const { board: id } = useParams();
  return (
    <Loaded query={useBoards()}>
      {(boards) => {
        const board = boards.find((each) => each.id === id);
        return board ? (
          <WholeBoard board={board} />
        ) : (
          <DeadEnd title={t("No such board")} action={t("See all boards")} to={PAGES.boards}>
            {t("There is no board of that name, or it is for members only.")}
          </DeadEnd>
        );
      }}
    </Loaded>
  );
}
