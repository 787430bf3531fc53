import { Anchor, Text } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { ApiError } from "#platform/public/client.ts";
import { formatNumber } from "#platform/public/ui.ts";
import type { GameResult } from "../contract.ts";
import { type Unsent, useSaving, useUnsent } from "./outbox.ts";

export function SavingNote({
  saving: { data, error, failureReason },
}: {
  saving: UseQueryResult<GameResult>;
}): ReactNode {
  return (
    <Text role="status" size="sm">
      {data ? (
        <>
          The server confirmed your score of {formatNumber(data.score)}.{" "}
          <Anchor component={Link} to={`/chase/games/${data.id}`} inherit>
            Watch the replay
          </Anchor>
        </>
      ) : error ? (
        `Your game was not saved. ${error.message}`
      ) : failureReason ? (
        `${failureReason.message} Your game is kept in this browser, and is sent again by itself.`
      ) : (
        "The server is checking your game…"
      )}
    </Text>
  );
}

function Sending({ game }: { game: Unsent }): ReactNode {
  const saving = useSaving(game);
  const isAnothers = saving.error instanceof ApiError && [401, 403].includes(saving.error.status);
  return isAnothers ? null : <SavingNote saving={saving} />;
}

/** Sends the games that wait, and says how that goes. */
export function Outbox(): ReactNode {
  // A game leaves the outbox when it is answered, which is when its note matters.
  const [seen] = useState(() => new Set<Unsent>());
  for (const game of useUnsent()) seen.add(game);
  return [...seen].map((game) => <Sending key={game.id} game={game} />);
}
