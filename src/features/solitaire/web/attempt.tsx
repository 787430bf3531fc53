import { Button, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { refresh } from "#platform/public/client.ts";
import { Figures, formatSeconds, Page, Panel } from "#platform/public/ui.ts";
import { useContest } from "#play/public/client.ts";
import { ContestStrip } from "#play/public/ui.ts";
import type { GameView } from "../contract.ts";
import { countOnStacks } from "../rules/state.ts";

interface AttemptProps {
  game: GameView;
  contestId: string;
}

export function AttemptResult({ game, contestId }: AttemptProps): ReactNode {
  const link = useContest(contestId).data?.link;
  return (
    <Stack gap="sm">
      <Figures
        figures={{ Cards: countOnStacks(game.state), Time: formatSeconds(game.seconds), Moves: game.moves }}
      />
      <Button component={Link} to={link ?? "/events"} size="md" autoFocus>
        See the standings
      </Button>
    </Stack>
  );
}

/** In place of the replay of an attempt, until its contest has closed. */
export function SealedGame(attempt: AttemptProps): ReactNode {
  return (
    <Page title="Your attempt is in" width={560}>
      <ContestStrip id={attempt.contestId} isInset onSettled={() => refresh("solitaire")} />
      <Panel>
        <AttemptResult {...attempt} />
        <Text c="dimmed">
          The replay and the review open when the event closes, since others have this deal still to play.
        </Text>
      </Panel>
    </Page>
  );
}
