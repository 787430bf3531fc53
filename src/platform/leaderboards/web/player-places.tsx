import { Anchor, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "../../ui/api.ts";
import { formatNumber } from "../../ui/format.ts";
import { Panel } from "../../ui/page.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import classes from "./board.module.css";
import { Rank } from "./board-table.tsx";
import { nameOf } from "./queries.ts";

export function PlayerPlaces({ username }: { username: string }): ReactNode {
  const query = useQuery({
    queryKey: ["places", username],
    queryFn: () => call(api.GET("/api/players/{username}/places", { params: { path: { username } } })),
  });
  return (
    <Panel title="Best scores">
      <Loaded query={query}>
        {({ places }) =>
          places.length === 0 ? (
            <Empty action="See who is" to="/leaderboards">
              {username} is not on a leaderboard yet.
            </Empty>
          ) : (
            places.map(({ board, entry }) => (
              <Group key={board.id} wrap="nowrap">
                <Rank rank={entry.rank} />
                <Text fw={700} flex={1}>
                  {nameOf(board)}
                </Text>
                <Anchor component={Link} to={entry.link} className={classes.score} fw={400}>
                  {formatNumber(entry.score)}
                </Anchor>
              </Group>
            ))
          )
        }
      </Loaded>
    </Panel>
  );
}
