import { Anchor, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { PlayerLink } from "../../accounts/web/player.tsx";
import { formatNumber } from "../../ui/format.ts";
import { Panel, PanelLink } from "../../ui/page.tsx";
import { Loaded } from "../../ui/states.tsx";
import type { Board } from "../contract.ts";
import classes from "./board.module.css";
import { nameOf, standingsQuery, useBoards } from "./queries.ts";

function Leader({ board }: { board: Board }): ReactNode {
  const { data, error } = useQuery(standingsQuery(board.id, "day"));
  const leader = data?.top[0];
  return (
    <div>
      <Text size="sm" c="dimmed" fw={700}>
        {nameOf(board)}
      </Text>
      <Group justify="space-between" wrap="nowrap" mih={32}>
        {leader && (
          <>
            <PlayerLink user={leader.user} />
            <Anchor component={Link} to={leader.link} className={classes.score} fw={400}>
              {formatNumber(leader.score)}
            </Anchor>
          </>
        )}
        {data && !leader && (
          <Anchor component={Link} to={board.play}>
            Be the first today
          </Anchor>
        )}
        {!data && error?.message}
      </Group>
    </div>
  );
}

export default function TodaysLeaders(): ReactNode {
  return (
    <Panel title="Today's leaders" aside={<PanelLink to="/leaderboards">All boards</PanelLink>}>
      <Loaded query={useBoards()}>
        {(boards) => boards.map((board) => <Leader key={board.id} board={board} />)}
      </Loaded>
    </Panel>
  );
}
