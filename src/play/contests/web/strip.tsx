import { type ReactNode, useEffect, useEffectEvent } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { useIsOffline } from "#platform/public/client.ts";
import { DAY, MINUTE, SECOND } from "#platform/public/shared.ts";
import { Icon, Spoken, t, useNow } from "#platform/public/ui.ts";
import { useRoomTools } from "../../web/room-tools.ts";
import { formatLeft, formatTimeLeft } from "./figures.ts";
import { useContest, useLiveContest } from "./queries.ts";
import classes from "./strip.module.css";

const PLACE_TOLD_EVERY = 10 * SECOND;
const WARNINGS = [
  { ms: 0, words: msg("Play has ended.") },
  { ms: 10 * SECOND, words: msg("Under ten seconds to go.") },
  { ms: MINUTE, words: msg("Under a minute to go.") },
];

interface ContestStripProps {
  id: string;
  /** Within a page's column, and not from edge to edge. */
  isInset?: boolean;
  /** Called at the close, or at once if that has passed. */
  onTimeUp?(): void;
  /** Called once every game has ended and can be watched. */
  onSettled?(): void;
  /** Called when its clock goes on after a pause. */
  onResume?(): void;
}

/** Stands above a game that is an attempt: the contest's name, the player's place, the time left, and the way back. */
export function ContestStrip({ id, isInset, onTimeUp, onSettled, onResume }: ContestStripProps): ReactNode {
  useLiveContest(id);
  const { data, dataUpdatedAt } = useContest(id);
  const isOffline = useIsOffline();
  const Help = useRoomTools(id)?.Help;
  const now = Math.max(dataUpdatedAt, useNow(SECOND / 2));
  const endsAt = data && !data.paused ? dataUpdatedAt + data.leftMs : undefined;
  const left = endsAt === undefined ? (data?.leftMs ?? Number.POSITIVE_INFINITY) : endsAt - now;
  const warning = WARNINGS.find(({ ms }) => left <= ms);

  const timeUp = useEffectEvent(() => onTimeUp?.());
  useEffect(() => {
    if (endsAt === undefined || endsAt - Date.now() > DAY) return;
    const timer = setTimeout(() => timeUp(), endsAt - Date.now());
    return () => clearTimeout(timer);
  }, [endsAt]);
  const settled = useEffectEvent(() => onSettled?.());
  useEffect(() => void (data?.settled && settled()), [data?.settled]);
  const resume = useEffectEvent(() => onResume?.());
  useEffect(() => (data?.paused ? () => resume() : undefined), [data?.paused]);

  return (
    <aside className={classes.strip} data-inset={isInset} aria-label={data?.duel ? t("Duel") : t("Event")}>
      {data && (
        <>
          <Link to={data.link}>
            <Icon name="back" size={16} />
            <span>{data.duel ? t("Duel") : data.title}</span>
          </Link>
          {isOffline && <span data-urgent>{t("Offline")}</span>}
          {data.place && !isOffline && (
            <span>
              {t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players}", {
                place: data.place,
                players: data.players,
              })}
            </span>
          )}
          <span role="timer" data-urgent={left > 0 && left < MINUTE}>
            {data.paused
              ? t("Paused at {time}", { time: formatLeft(left) })
              : left > 0
                ? formatTimeLeft(left)
                : t("Closed")}
          </span>
          {Help && <Help />}
          <Spoken gapMs={PLACE_TOLD_EVERY}>
            {data.place
              ? t("You are now {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}.", {
                  place: data.place,
                })
              : ""}
          </Spoken>
          <Spoken isNews>
            {isOffline ? t("You are offline. Only what reaches the server in time counts.") : ""}
          </Spoken>
          <Spoken isNews>{warning ? t(warning.words) : ""}</Spoken>
        </>
      )}
    </aside>
  );
}
