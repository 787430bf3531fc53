import { type ReactNode, useEffect } from "react";
import { Trans, t } from "#platform/public/ui.ts";
import type { PartyView, RoundView } from "../../contract.ts";
import { Steps, useBriefing } from "../briefing.tsx";
import classes from "./briefing.module.css";
import { Chip } from "./entry.tsx";
import { Field } from "./field.tsx";
import { Frame, Stakes } from "./frame.tsx";
import { type Area, type Box, huddle } from "./layout.ts";
import { playArrival, useTune } from "./sounds.ts";

/** In ems: room for the longest nickname, at the smallest that a chip sets it. */
const NAME = { width: 10.8, height: 1.6 };
/** In a larger room, only those who are still awaited are named, and no more of them than this. */
const MOST_NAMED = 48;

const MOST_IN_A_LINE = 4;

function arrange(count: number, area: Area): Box[] {
  const height = count > MOST_IN_A_LINE ? area.height : area.height / 2.5;
  const boxes = huddle(count, { ...area, height }, area.width / 36, NAME);
  return boxes.map((box) => ({ ...box, y: box.y + (area.height - height) / 2 }));
}

export function BriefingScene({ party, round }: { party: PartyView; round: RoundView }): ReactNode {
  const { arrivals, playerCount } = party;
  const { readyCount } = round;
  const isAllReady = readyCount >= playerCount && playerCount > 0;
  const named = arrivals.length > MOST_NAMED ? arrivals.filter(({ ready }) => !ready) : arrivals;
  useTune("lobby");
  useEffect(() => void (readyCount > 0 && playArrival(readyCount)), [readyCount]);
  return (
    <Frame
      party={party}
      kicker={t("Round {number}: how to play", { number: round.number })}
      title={t(round.title)}
      clock={
        <p className={classes.readyCount} data-all={isAllReady}>
          <Trans
            id="<b>{ready, number} of {players, number}</b> ready"
            values={{ ready: readyCount, players: playerCount }}
            components={{ b: <b key={readyCount} /> }}
          />
        </p>
      }
      news={
        <>
          <p>{isAllReady ? <b>{t("Everyone is ready!")}</b> : <b>{t("Tap Ready on your phone")}</b>}</p>
          <Stakes round={round} />
        </>
      }
    >
      <div className={classes.briefing}>
        <Steps briefing={useBriefing(round)} className={classes.steps} />
        <Field
          label={t("Who is ready")}
          items={named.slice(0, MOST_NAMED)}
          idOf={({ userId }) => userId}
          arrange={arrange}
        >
          {({ userId, nickname, ready, connected }) => (
            <Chip
              userId={userId}
              nickname={nickname}
              mark={ready ? "ready" : connected ? undefined : "away"}
            />
          )}
        </Field>
      </div>
    </Frame>
  );
}
