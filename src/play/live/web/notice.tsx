import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { SECOND } from "#platform/public/shared.ts";
import { formatNumber, t, useNow } from "#platform/public/ui.ts";
import { useRoomTools } from "../../web/room-tools.ts";
import classes from "./live.module.css";
import type { LiveRoom } from "./use-live-room.ts";

type Shown = Omit<LiveRoom<unknown, unknown>, "session"> & {
  session: { countdownMs: number; isDriving: boolean; seat: number | undefined } | undefined;
};

function Countdown({ session }: Pick<Shown, "session">): ReactNode {
  useNow(SECOND / 10);
  const seconds = Math.ceil((session?.countdownMs ?? 0) / SECOND);
  return (
    seconds > 0 && (
      <b key={seconds} role="timer" className={classes.count}>
        {formatNumber(seconds)}
      </b>
    )
  );
}

function wordsFor({ status, session, view, error }: Shown): [headline: string, more?: string] | undefined {
  switch (status) {
    case "connecting":
      if (!session) return [t("Connecting…")];
      return [
        t("Reconnecting…"),
        session.seat === undefined ? undefined : t("A bot plays for you until you are back."),
      ];
    case "waiting":
      return view?.restarts
        ? [t("Starting again"), t("The server was interrupted, so the round begins anew.")]
        : undefined;
    case "paused":
      return [t("Paused")];
    case "void":
      return [t("This game does not count"), t("The server was interrupted. It has cost nobody anything.")];
    case "needs-websocket":
      return [
        t("Live play needs WebSockets"),
        t("This network blocks them. Try another one, such as mobile data."),
      ];
    case "outdated":
      return [t("The game has been updated"), t("Reload the page to play.")];
    case "refused":
      return [t("You cannot join this game"), error && t(error)];
    case "running":
      return session?.seat === undefined || session.isDriving
        ? undefined
        : [t("You are playing in another tab")];
    case "ended":
      return undefined;
  }
}

/** Lies over a live game's canvas. It says why nothing moves, counts down, and has a party's help and host's menu. */
export function LiveNotice({ room }: { room: Shown }): ReactNode {
  useNow(SECOND);
  const tools = useRoomTools(room.id);
  const [headline, more] = wordsFor(room) ?? [];
  return (
    <>
      <div className={classes.notice}>
        <div role="status" data-status={room.status}>
          {headline && <strong>{headline}</strong>}
          {more && <p>{more}</p>}
          {room.status === "outdated" && <Button onClick={() => location.reload()}>{t("Reload")}</Button>}
        </div>
        {room.status === "waiting" && <Countdown session={room.session} />}
      </div>
      {tools && (
        <div className={classes.tools}>
          <tools.Help />
        </div>
      )}
    </>
  );
}
