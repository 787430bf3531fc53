import { Stack, Text, Title } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { sum } from "#kernel/numbers.ts";
import { api, call, useAction, useContest } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { ActionButton, Column, ContestStrip, Loading, useNow } from "#platform/public/ui.ts";
import type { Replay } from "../contract.ts";
import { TICKS_PER_SECOND } from "../rules/classic/tuning.ts";
import { GameScreen } from "./play/game-screen.tsx";
import { keptRun } from "./play/interrupted.ts";
import { useSaving, useUnsentGames } from "./saving.ts";
import { SavingNote } from "./saving-note.tsx";
import { useLoading } from "./use-loading.ts";

const COUNTDOWN = 3 * SECOND;
/** The server allows a run a minute more than its length. What is not lost before the start is left for sending it. */
const LATEST_START = 45 * SECOND;

function Countdown({ onEnd }: { onEnd(): void }): ReactNode {
  const [endsAt] = useState(() => Date.now() + COUNTDOWN);
  useTimeout(onEnd, COUNTDOWN, { autoInvoke: true });
  const left = Math.max(1, Math.ceil((endsAt - useNow(100)) / SECOND));
  return (
    <>
      <Text ff="heading" fz={120} lh={1} role="timer">
        {left}
      </Text>
      <Text>
        Move with the arrows, WASD or a thumb. Catch the rabbit, and dodge the monsters. There is no pause.
      </Text>
    </>
  );
}

function Sending({ id }: { id: string }): ReactNode {
  return <SavingNote saving={useSaving(id)} />;
}

/** A player's own game in a contest, from the countdown to the way back. */
export function Attempt({ replay, contestId }: { replay: Replay; contestId: string }): ReactNode {
  const navigate = useNavigate();
  const link = useContest(contestId).data?.link ?? "/events";
  const isLoaded = useLoading() === 1;
  const [game] = useState({ ...replay, contestId });
  // A reload sends the run so far.
  const [wasPlayed] = useState(useUnsentGames().includes(game.id));
  const [hasBegun, setBegun] = useState(false);
  const giveUp = useAction({
    mutationFn: () => call(api.DELETE("/chase/games/{id}", { params: { path: { id: game.id } } })),
    onSuccess: () => navigate(link),
  });
  if (hasBegun) return <GameScreen game={game} onLeave={() => navigate(link)} />;

  const playedMs = (sum(keptRun(game.id).map(([ticks]) => ticks)) / TICKS_PER_SECOND) * SECOND;
  const isTooLate = (game.startedMsAgo ?? 0) - playedMs > LATEST_START;
  return (
    <>
      <ContestStrip id={contestId} />
      <Column title="Monster Chase" width={560}>
        <Stack align="center" ta="center" py="xl">
          <Title>{wasPlayed ? "Your run is over" : isTooLate ? "Too late to start" : "Get ready"}</Title>
          {wasPlayed ? (
            <Sending id={game.id} />
          ) : isTooLate ? (
            <>
              <Text>
                A run must be played as soon as it is started, so that nobody can rehearse it. Unless it is
                still going in another tab, this attempt is lost.
              </Text>
              <ActionButton action={giveUp}>Give this attempt up</ActionButton>
            </>
          ) : isLoaded ? (
            <Countdown onEnd={() => setBegun(true)} />
          ) : (
            <Loading />
          )}
        </Stack>
      </Column>
    </>
  );
}
