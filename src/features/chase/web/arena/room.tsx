// The arena's round: on a player's own device, on the big screen, and as a replay.
import type { ReactNode } from "react";
import { Loaded, t } from "#platform/public/ui.ts";
import { useLiveReplay, useLiveRoom } from "#play/public/client.ts";
import { LiveNotice, Replay as Playback, PlayScreen, type ReplayView, useTune } from "#play/public/ui.ts";
import { arena } from "../../rules/arena/game.ts";
import classes from "./arena.module.css";
import { CloseUp, WholeArena } from "./field.tsx";
import { Board, News } from "./hud.tsx";
import { Stage } from "./stage.ts";

export function Player({ roomId }: { roomId: string }): ReactNode {
  const room = useLiveRoom(arena, roomId);
  const { session } = room;
  return (
    <PlayScreen title={t("Monster Chase: Arena")}>
      {session &&
        (session.seat === undefined ? (
          <WholeArena key={session.key} source={session} />
        ) : (
          <CloseUp key={session.key} source={session} seat={session.seat} />
        ))}
      <LiveNotice room={room} />
    </PlayScreen>
  );
}

export function Screen({ roomId }: { roomId: string }): ReactNode {
  const room = useLiveRoom(arena, roomId);
  useTune(room.status === "running" && "race");
  return (
    <>
      {room.session && <WholeArena key={room.session.key} source={room.session} />}
      <LiveNotice room={room} />
    </>
  );
}

export function Replay({ roomId }: { roomId: string }): ReactNode {
  return (
    <Loaded query={useLiveReplay(arena, roomId)}>
      {({ recording, seats, seat }) => {
        function open(canvas: HTMLCanvasElement): ReplayView {
          const stage = new Stage(canvas);
          return {
            reset: () => stage.reset(),
            draw: (frame) =>
              stage.draw(
                { state: recording.state, seats, seat, isCloseUp: false, isHeard: frame.isHeard },
                frame,
              ),
          };
        }
        return (
          <Playback
            playback={recording}
            ticksPerSecond={arena.ticksPerSecond}
            label={t("The arena")}
            className={classes.replay}
            open={open}
          >
            {() => (
              <>
                <News state={recording.state} seats={seats} seat={undefined} />
                <Board state={recording.state} seats={seats} seat={seat} />
              </>
            )}
          </Playback>
        );
      }}
    </Loaded>
  );
}
