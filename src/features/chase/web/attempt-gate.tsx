import { Stack, Text, Title } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, call, useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { ActionButton, Column, Loading, t, useNow } from "#platform/public/ui.ts";
import { useContest } from "#play/public/client.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { SLACK } from "../rules/slack.ts";
import { useUnsentGames } from "./saving.ts";
import { Sending } from "./saving-note.tsx";

const COUNTDOWN = 3 * SECOND;
const LATEST_START = (SLACK.atFirst - SLACK.spare.atStart) * SECOND;

function Countdown({ advice, onEnd }: { advice: string; onEnd(): void }): ReactNode {
  const [endsAt] = useState(() => Date.now() + COUNTDOWN);
  useTimeout(onEnd, COUNTDOWN, { autoInvoke: true });
  const left = Math.max(1, Math.ceil((endsAt - useNow(100)) / SECOND));
  return (
    <>
      <Text ff="heading" fz={120} lh={1} role="timer">
        {left}
      </Text>
      <Text>{advice}</Text>
    </>
  );
}

interface AttemptGateProps {
  id: string;
  contestId: string;
  /** How much of the time since it was started has not been played. */
  lateMs: number;
  advice: string;
  isLoaded?: boolean;
  wasSent?: boolean;
  /** The contest has closed before the game is on the screen. Gives whether a run so far was sent. */
  onTimeUp?(): boolean;
  /** The game itself. */
  children(leave: () => void): ReactNode;
}

/** A player's own game in a contest: the countdown and then the game, or why it cannot be played. */
export function AttemptGate({
  id,
  contestId,
  lateMs,
  advice,
  isLoaded = true,
  wasSent,
  onTimeUp,
  children,
}: AttemptGateProps): ReactNode {
  const navigate = useNavigate();
  const link = useContest(contestId).data?.link ?? "/events";
  // A reload sends the run so far.
  const [wasPlayed, setPlayed] = useState(useUnsentGames().includes(id) || wasSent);
  const [hasBegun, setBegun] = useState(false);
  const giveUp = useAction({
    mutationFn: () => call(api.DELETE("/chase/games/{id}", { params: { path: { id } } })),
    onSuccess: () => navigate(link),
  });
  if (hasBegun) return children(() => navigate(link));

  const isTooLate = lateMs > LATEST_START;
  return (
    <>
      <ContestStrip id={contestId} onTimeUp={() => onTimeUp?.() && setPlayed(true)} />
      <Column title={t("Monster Chase")} width={560}>
        <Stack align="center" ta="center" py="xl">
          <Title>
            {wasPlayed ? t("Your run is over") : isTooLate ? t("Too late to start") : t("Get ready")}
          </Title>
          {wasPlayed ? (
            <Sending id={id} />
          ) : isTooLate ? (
            <>
              <Text>
                {t(
                  "A run must be played as soon as it is started, so that nobody can rehearse it. Unless it is still going in another tab, this attempt is lost.",
                )}
              </Text>
              <ActionButton action={giveUp}>{t("Give this attempt up")}</ActionButton>
            </>
          ) : isLoaded ? (
            <Countdown advice={advice} onEnd={() => setBegun(true)} />
          ) : (
            <Loading />
          )}
        </Stack>
      </Column>
    </>
  );
}
