import { Anchor, SegmentedControl, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, call, queryClient, useAction } from "#platform/public/client.ts";
import {
  ActionButton,
  Empty,
  formatDate,
  formatNumber,
  formatSeconds,
  Loaded,
  Pager,
  Panel,
} from "#platform/public/ui.ts";
import type { GameResult } from "../contract.ts";
import Poster from "./art/pictures.tsx";
import classes from "./chase.module.css";
import { forgetSaving } from "./saving.ts";
import { Outbox } from "./saving-note.tsx";

function GameCard({
  game: { id, score, duration, difficulty, image, date },
}: {
  game: GameResult;
}): ReactNode {
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/chase/games/{id}", { params: { path: { id } } })),
    onSuccess() {
      forgetSaving(id);
      return queryClient.invalidateQueries();
    },
  });
  const points = `${formatNumber(score)} points`;
  return (
    <li>
      <Anchor component={Link} to={`/chase/games/${id}`} underline="hover">
        {image ? <img src={image} alt="The end of the game" loading="lazy" /> : <Poster />}
        {points}
      </Anchor>
      <Text size="sm" c="dimmed">
        {formatSeconds(duration)} on {difficulty}, {formatDate(date)}
      </Text>
      <ActionButton
        action={remove}
        size="compact-sm"
        variant="default"
        aria-label={`Delete the game of ${points}`}
        ask={{
          title: "Delete this game?",
          text: `Its ${points} leave the boards, and its replay is gone for good.`,
          action: "Delete",
        }}
      >
        Delete
      </ActionButton>
    </li>
  );
}

export default function ProfileSection(): ReactNode {
  const [query, setQuery] = useState<{ by: "date" | "score"; page: number }>({ by: "date", page: 1 });
  const games = useQuery({
    queryKey: ["chase", query],
    queryFn: () => call(api.GET("/chase/games", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  const orders = [
    { value: "date", label: "Latest" },
    { value: "score", label: "Best" },
  ] as const;
  return (
    <Panel
      title="Monster Chase"
      aside={
        Boolean(games.data?.total) && (
          <SegmentedControl
            aria-label="Games"
            value={query.by}
            onChange={(by) => setQuery({ by, page: 1 })}
            data={[...orders]}
          />
        )
      }
    >
      <Outbox />
      <Loaded query={games}>
        {(list) =>
          list.total === 0 ? (
            <Empty action="Start a chase" to="/chase">
              Your latest and your best games will be here.
            </Empty>
          ) : (
            <>
              <ul className={classes.games}>
                {list.items.map((game) => game.mode === "classic" && <GameCard key={game.id} game={game} />)}
              </ul>
              <Pager list={list} onChange={(page) => setQuery({ ...query, page })} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
