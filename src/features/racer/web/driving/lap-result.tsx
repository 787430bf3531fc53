import { Anchor, Button, Text, TextInput } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { formatMoney, Trans, t } from "#platform/public/ui.ts";
import { useInvitesSignUp, useSignInLinks } from "#site/public/client.ts";
import type { DriveResult } from "../../driving/contract.ts";
import type { Medal } from "../../rules/driving/medals.ts";
import { describeMedal, MedalIcon } from "./medal.tsx";
import { Gap } from "./play/hud.tsx";
import classes from "./play/play.module.css";
import { formatLap } from "./times.ts";
import type { Outcome } from "./use-drives.ts";

const UNRANKED: Record<NonNullable<DriveResult["reason"]>, string> = {
  unfinished: msg(
    "The server's replay of this lap did not finish. Reload the page, in case the game was updated.",
  ),
  "too-early": msg("This lap is not ranked: it reached the server sooner than it could be driven."),
  copied: msg("This lap is not ranked: another player has sent the very same one."),
  "too-late": msg("This lap came too late to count."),
};

function Reward({ result: { reward, rewardWaiting } }: { result: DriveResult }): ReactNode {
  const { signup } = useSignInLinks();
  const invitesSignUp = useInvitesSignUp();
  if (reward > 0)
    return (
      <Text c="var(--good)" fw={800}>
        {t("You win {money}.", { money: formatMoney(reward) })}
      </Text>
    );
  return (
    rewardWaiting > 0 &&
    invitesSignUp && (
      <Text>
        <Trans
          id="<link>Sign up</link> to collect {money}."
          values={{ money: formatMoney(rewardWaiting) }}
          components={{ link: <Anchor component={Link} to={signup} /> }}
        />
      </Text>
    )
  );
}

interface LapResultProps {
  outcome: Outcome;
  medal?: Medal;
  /** What a lap that counted means here. */
  children(result: DriveResult): ReactNode;
}

/** The time is the browser's own at once, and the rest follows when the server has replayed the lap. */
export function LapResult({
  outcome: { lap, bestMs, result, refusal },
  medal,
  children,
}: LapResultProps): ReactNode {
  return (
    <>
      <div className={classes.result}>
        {medal && <MedalIcon medal={medal} size={68} />}
        <div>
          <b>{formatLap(result?.timeMs ?? lap.timeMs)}</b>
          <Text fw={800}>
            {medal && `${describeMedal(medal)}. `}
            {bestMs !== undefined && (
              <>
                {lap.timeMs < bestMs ? t("New best") : t("To your best")} <Gap ms={lap.timeMs - bestMs} />
              </>
            )}
          </Text>
        </div>
      </div>
      <div role="status">
        {refusal ? (
          t("This lap was not saved. {reason}", { reason: refusal.message })
        ) : !result ? (
          <Text c="dimmed">{t("This lap is kept in your browser until the server has it. Drive on.")}</Text>
        ) : result.reason ? (
          t(UNRANKED[result.reason])
        ) : (
          <>
            <Reward result={result} />
            {children(result)}
          </>
        )}
      </div>
    </>
  );
}

/** For whoever has restarted before the server answered. */
export function LastLap({ outcome }: { outcome: Outcome | undefined }): ReactNode {
  if (!outcome) return null;
  const { lap, result, refusal } = outcome;
  const medal = result?.newMedals.at(-1);
  const news =
    refusal || result?.reason
      ? t("not counted")
      : result
        ? result.reward > 0 && `+${formatMoney(result.reward)}`
        : t("sending");
  return (
    <div>
      {medal && <MedalIcon medal={medal} size={16} />}
      {t("Last lap {time}", { time: formatLap(lap.timeMs) })}
      {news && ` · ${news}`}
    </div>
  );
}

/** The link is shown as well as copied, since a page on plain HTTP has no clipboard. */
export function ChallengeLink({ driveId }: { driveId: string }): ReactNode {
  const [isShown, setShown] = useState(false);
  const { copy, copied } = useClipboard({ timeout: 5000 });
  const link = `${location.origin}/racer/drives/${driveId}`;

  function show(): void {
    setShown(true);
    copy(link);
  }
  return isShown ? (
    <TextInput
      w="100%"
      label={copied ? t("Copied. Send this link to a friend") : t("Send this link to a friend")}
      readOnly
      autoFocus
      value={link}
      onFocus={({ target }) => target.select()}
    />
  ) : (
    <Button variant="default" onClick={show}>
      {t("Challenge a friend")}
    </Button>
  );
}
