// A round that is played in a live room. The game draws the whole scene, with its own clock.
import type { ReactNode } from "react";
import { LazyBoundary, t } from "#platform/public/ui.ts";
import { ScreenToken } from "../../../live/web/use-live-room.ts";
import { useWebFormat } from "../../../web/feature.ts";
import type { RoundView } from "../../contract.ts";
import { Frame, Stakes } from "./frame.tsx";
import classes from "./round.module.css";
import { PauseNews } from "./round.tsx";
import type { Watched } from "./use-feed.ts";

export function LiveRound({
  party,
  token,
  round,
  roomId,
}: Watched & { round: RoundView; roomId: string }): ReactNode {
  const Screen = useWebFormat(round.format)?.live?.Screen;
  return (
    <Frame
      party={party}
      kicker={t("Round {number}", { number: round.number })}
      title={t(round.title)}
      news={round.paused ? <PauseNews /> : <Stakes round={round} />}
    >
      <div className={classes.stage}>
        <ScreenToken value={token}>
          <LazyBoundary>{Screen && <Screen roomId={roomId} />}</LazyBoundary>
        </ScreenToken>
      </div>
    </Frame>
  );
}
