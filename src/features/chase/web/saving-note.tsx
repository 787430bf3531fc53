import { Anchor, Text } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { ApiError } from "#platform/public/client.ts";
import { formatNumber } from "#platform/public/ui.ts";
import { adoptOlderGames, type Saving, useSaving, useUnsentGames } from "./saving.ts";

function waitingWords(trouble: Error): string {
  return trouble instanceof ApiError && [401, 403].includes(trouble.status)
    ? "A game is kept in this browser, and is sent when its player has logged in again."
    : `${trouble.message} Your game is kept in this browser, and is sent again by itself.`;
}

export function SavingNote({ saving: { result, refusal, trouble } }: { saving: Saving }): ReactNode {
  return (
    <Text role="status" size="sm">
      {result ? (
        <>
          The server confirmed your score of {formatNumber(result.score)}.{" "}
          <Anchor component={Link} to={`/chase/games/${result.id}`} inherit>
            Watch the replay
          </Anchor>
        </>
      ) : refusal ? (
        `Your game was not saved. ${refusal.message}`
      ) : trouble ? (
        waitingWords(trouble)
      ) : (
        "The server is checking your game…"
      )}
    </Text>
  );
}

function Sending({ id }: { id: string }): ReactNode {
  return <SavingNote saving={useSaving(id)} />;
}

/** Says how the games that wait in the outbox are getting on. */
export function Outbox(): ReactNode {
  useEffect(adoptOlderGames, []);
  // A game leaves the outbox when it is answered, which is when its note matters.
  const [seen] = useState(() => new Set<string>());
  for (const id of useUnsentGames()) seen.add(id);
  return [...seen].map((id) => <Sending key={id} id={id} />);
}
