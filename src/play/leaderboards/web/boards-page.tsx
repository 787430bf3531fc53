import { Group, NativeSelect, SimpleGrid } from "@mantine/core";
import { Fragment, type ReactNode, use, useEffect } from "react";
import { useNavigationType, useSearchParams } from "react-router";
import { LazyBoundary, Loaded, Page, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { Features } from "../../web/feature.ts";
import type { Board, Period } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { BoardTable } from "./board-table.tsx";
import { GroupSwitch, PeriodSwitch, useGroupId, usePeriod } from "./period.tsx";
import { nameOf, useBoards } from "./queries.ts";

type Table = { period: Period; groupId?: string };

/** `ofGame` is how many boards the game has, where this one stands for them. */
function BoardPanel({
  board,
  table,
  ofGame = 1,
}: {
  board: Board;
  table: Table;
  ofGame?: number;
}): ReactNode {
  return (
    <Panel
      title={nameOf(board)}
      aside={
        <PanelLink to={`${PAGES.boards}/${board.id}?${new URLSearchParams(table)}`}>
          {t("Whole board")}
        </PanelLink>
      }
    >
      <BoardTable board={board} {...table} />
      {ofGame > 1 && (
        <PanelLink to={`${PAGES.boards}?${new URLSearchParams({ game: board.game, ...table })}`}>
          {t("{game}: all {count, plural, one {# board} other {# boards}}", {
            game: t(board.game),
            count: ofGame,
          })}
        </PanelLink>
      )}
    </Panel>
  );
}

/** It opens on each game's first board. Choosing a game shows all of its own. */
export default function BoardsPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const isPushed = useNavigationType() === "PUSH";
  const groupId = useGroupId();
  const table = { period: usePeriod(), ...(groupId && { groupId }) };
  const query = useBoards();
  const ownBoards = use(Features).flatMap(({ ownBoard }) => ownBoard ?? []);
  const games = [...new Set([...ownBoards, ...(query.data ?? [])].map(({ game }) => game))];
  const chosen = games.find((game) => game === search.get("game")) ?? "";

  // The link to a game's boards is at the foot of a panel, and the shell scrolls up only for a new path.
  useEffect(() => {
    if (chosen && isPushed) window.scrollTo(0, 0);
  }, [chosen, isPushed]);

  function panelsOf(game: string, boards: Board[]): ReactNode {
    const Own = ownBoards.find((each) => each.game === game)?.Panel;
    if (Own)
      return (
        <LazyBoundary>
          <Own {...table} />
        </LazyBoundary>
      );
    const all = boards.filter((board) => board.game === game);
    return all
      .slice(0, chosen ? undefined : 1)
      .map((board) => (
        <BoardPanel key={board.id} board={board} table={table} ofGame={chosen ? 1 : all.length} />
      ));
  }
  return (
    <Page
      title={t("Leaderboards")}
      lead={t("Each player's best. Open a score to see how it was made.")}
      aside={
        <Group gap="sm">
          <NativeSelect
            aria-label={t("Game")}
            data={[
              { value: "", label: t("All games") },
              ...games.map((value) => ({ value, label: t(value) })),
            ]}
            value={chosen}
            onChange={({ target }) => setSearch({ game: target.value, ...table }, { replace: true })}
          />
          <GroupSwitch />
          <PeriodSwitch />
        </Group>
      }
    >
      <Loaded query={query}>
        {(boards) => (
          <SimpleGrid key={chosen} cols={{ base: 1, md: 2 }} spacing="lg">
            {(chosen ? [chosen] : games).map((game) => (
              <Fragment key={game}>{panelsOf(game, boards)}</Fragment>
            ))}
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}
