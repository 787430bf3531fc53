import { Group, NativeSelect } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { msg, type Text } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, Pager, Panel, t, useListAddress } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { AdminPage, onlyFor } from "#site/public/ui.ts";
import type { Board, Period, RankedEntry } from "../contract.ts";
import { EntryTable, resultOf } from "./board-table.tsx";
import { PeriodSwitch, usePeriod } from "./period.tsx";
import { nameOf, useBoards } from "./queries.ts";

const STANDING = msg("What a player still has, such as respect, is back on its board with their next gain.");

const BEST_FIRST = [{ label: msg("Best first"), by: "place", sort: "asc" }] as const;

const TOTALS: Record<Period, Text> = {
  all: [msg("Their totals of every period go."), STANDING],
  month: msg("Only what they gained this month goes."),
  week: msg("Only what they gained this week goes."),
  day: msg("Only what they gained today goes."),
};

function Strike({ board, entry }: { board: Board; entry: RankedEntry }): ReactNode {
  const { id, user } = entry;
  const name = user.nickname ?? user.username;
  const period = usePeriod();
  const isTotal = id === user.id;
  const strike = useAction({
    mutationFn: () =>
      call(
        api.DELETE("/api/leaderboards/{board}/entries/{id}", {
          params: { path: { board: board.id, id }, query: { period } },
        }),
      ),
    onSettled: () => refresh("standings"),
  });
  const ask = {
    title: t("Strike {result} by {name}?", { result: resultOf(board, entry), name }),
    text: isTotal
      ? t(TOTALS[period])
      : t("The game stays, but leaves every board. The player's next best, if any, takes its place."),
    action: t("Strike it"),
  };
  return (
    <ActionButton
      action={strike}
      ask={ask}
      variant="default"
      size="compact-sm"
      aria-label={t("Strike {name}", { name })}
    >
      {t("Strike")}
    </ActionButton>
  );
}

function Clear({ board }: { board: Board }): ReactNode {
  const clear = useAction({
    mutationFn: () =>
      call(api.DELETE("/api/leaderboards/{board}", { params: { path: { board: board.id } } })),
    onSettled: () => refresh("standings"),
  });
  const ask = {
    title: t("Clear {board}?", { board: nameOf(board) }),
    text: t([msg("Every entry of every period goes. The games stay."), STANDING]),
    action: t("Clear it"),
  };
  return (
    <ActionButton action={clear} ask={ask} color="red">
      {t("Clear this board")}
    </ActionButton>
  );
}

function Editor({ boards }: { boards: Board[] }): ReactNode {
  const address = useListAddress(BEST_FIRST, 25);
  const period = usePeriod();
  const board = boards.find(({ id }) => id === address.read("board")) ?? must(boards[0]);
  const query = { page: address.query.page, size: address.query.size, period };
  const entries = useQuery({
    queryKey: ["standings", board.id, query],
    queryFn: () =>
      call(api.GET("/api/leaderboards/{board}/entries", { params: { path: { board: board.id }, query } })),
  });
  return (
    <Panel>
      <Group justify="space-between">
        <NativeSelect
          aria-label={t("Board")}
          data={boards.map((each) => ({ value: each.id, label: nameOf(each) }))}
          value={board.id}
          onChange={({ target }) => address.change({ board: target.value }, { replace: true })}
        />
        {useUser()?.role === "admin" && <Clear key={board.id} board={board} />}
      </Group>
      <Loaded query={entries}>
        {(list) => (
          <>
            {(list.items.length > 0 || list.total === 0) && (
              <EntryTable
                board={board}
                period={period}
                rows={list.items}
                tool={(entry) => <Strike key={entry.id} board={board} entry={entry} />}
              />
            )}
            <Pager list={list} onChange={address.turnTo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function BoardsPage(): ReactNode {
  return (
    <AdminPage title={t("Boards")} lead={t("Take a score off a leaderboard.")} aside={<PeriodSwitch />}>
      <Loaded query={useBoards()}>{(boards) => <Editor boards={boards} />}</Loaded>
    </AdminPage>
  );
}

export default onlyFor("moderator", BoardsPage);
