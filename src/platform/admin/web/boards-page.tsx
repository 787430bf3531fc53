import { Group, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { must } from "#kernel/must.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { useUser } from "../../accounts/web/session.ts";
import type { Board, RankedEntry } from "../../leaderboards/contract.ts";
import { BoardTable } from "../../leaderboards/web/board-table.tsx";
import { PeriodSwitch, usePeriod } from "../../leaderboards/web/period.tsx";
import { nameOf, useBoards } from "../../leaderboards/web/queries.ts";
import { useAction } from "../../ui/action.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { api, call, refresh } from "../../ui/api.ts";
import { formatNumber } from "../../ui/format.ts";
import { Panel } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import { AdminPage } from "./admin-page.tsx";

const STANDING = "What a player still has, such as respect, is back on its board with their next gain.";

function Strike({ board, entry: { id, user, score } }: { board: Board; entry: RankedEntry }): ReactNode {
  const strike = useAction({
    mutationFn: () =>
      call(
        api.DELETE("/api/leaderboards/{board}/entries/{id}", { params: { path: { board: board.id, id } } }),
      ),
    onSettled: () => refresh("standings"),
  });
  const ask = {
    title: `Strike ${formatNumber(score)} by ${user.username}?`,
    text: `The game stays, and the player's next best, if any, takes its place. ${STANDING}`,
    action: "Strike it",
  };
  return (
    <ActionButton
      action={strike}
      ask={ask}
      variant="default"
      size="compact-sm"
      aria-label={`Strike ${user.username}`}
    >
      Strike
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
    title: `Clear ${nameOf(board)}?`,
    text: `Every entry of every period goes. The games stay. ${STANDING}`,
    action: "Clear it",
  };
  return (
    <ActionButton action={clear} ask={ask} color="red">
      Clear this board
    </ActionButton>
  );
}

function Editor({ boards }: { boards: Board[] }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const period = usePeriod();
  const board = boards.find(({ id }) => id === search.get("board")) ?? must(boards[0]);
  return (
    <Panel>
      <Group justify="space-between">
        <NativeSelect
          aria-label="Board"
          data={boards.map((each) => ({ value: each.id, label: nameOf(each) }))}
          value={board.id}
          onChange={({ target }) => setSearch({ board: target.value, period }, { replace: true })}
        />
        {useUser()?.role === "admin" && <Clear key={board.id} board={board} />}
      </Group>
      <BoardTable
        board={board}
        period={period}
        tool={(entry) => <Strike key={entry.id} board={board} entry={entry} />}
      />
    </Panel>
  );
}

function BoardsPage(): ReactNode {
  return (
    <AdminPage title="Boards" lead="Take a score off a leaderboard." aside={<PeriodSwitch />}>
      <Loaded query={useBoards()}>{(boards) => <Editor boards={boards} />}</Loaded>
    </AdminPage>
  );
}

export default onlyFor("moderator", BoardsPage);
