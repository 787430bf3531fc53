import { type ReactNode, Suspense, use } from "react";
import { Link } from "react-router";
import { ordinal } from "#kernel/numbers.ts";
import { HOUR, SECOND } from "#platform/public/shared.ts";
import { formatDate, formatMoney, Page, type PageProps, plural, Tabs, useNow } from "#platform/public/ui.ts";
import { formatLeft } from "../../contests/web/figures.ts";
import { PAGES as DUEL_PAGES } from "../../duels/pages.ts";
import { Features } from "../../web/feature.ts";
import type { EventView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import classes from "./events.module.css";
import { Cup } from "./trophy.tsx";

const SOON = 24 * HOUR;

export function EventsFrame(props: PageProps): ReactNode {
  return (
    <Page
      {...props}
      tabs={
        <Tabs
          name="Events"
          links={{ Events: PAGES.events, Seasons: PAGES.seasons, Duels: DUEL_PAGES.duels }}
        />
      }
    />
  );
}

export function GameArt({ feature }: { feature: string }): ReactNode {
  const Art = use(Features).find(({ name }) => name === feature)?.Art;
  return (
    <div className={classes.art}>
      <Suspense>{Art ? <Art /> : <Cup place={1} size={64} />}</Suspense>
    </div>
  );
}

/** What is left of `leftMs`, which the server gave at `readAt`. */
export function useLeft({ leftMs }: EventView, readAt: number): number {
  return Math.max(0, leftMs - Math.max(0, useNow(SECOND) - readAt));
}

function Timing({ event, readAt }: { event: EventView; readAt: number }): ReactNode {
  const left = useLeft(event, readAt);
  const words = {
    upcoming: `Opens in ${formatLeft(left)}`,
    open: `Closes in ${formatLeft(left)}`,
    closed: formatDate(event.closesAt),
    cancelled: "Cancelled",
  };
  return (
    <span className={classes.chip} data-hot={event.status === "open" && left < SOON}>
      {words[event.status]}
    </span>
  );
}

function standingWords({ status, me, attempts, winners }: EventView): string {
  if (status === "closed" && winners.length > 0)
    return `Won by ${winners.map(({ username }) => username).join(", ")}`;
  if (status !== "open") return "";
  if (!me) return "You have not played";
  if (me.playing) return "Your game is waiting";
  if (me.struckFor !== null) return "";
  const left = `${plural(attempts - me.attempts, "attempt")} left`;
  return me.place ? `You are ${ordinal(me.place)}, ${left}` : `Nobody has scored, ${left}`;
}

export function EventCards({ events, readAt }: { events: EventView[]; readAt: number }): ReactNode {
  return (
    <ul className={classes.cards}>
      {events.map((event) => (
        <li key={event.id}>
          <Link to={event.link} className={classes.card}>
            <GameArt feature={event.feature} />
            <div>
              <h3>{event.title}</h3>
              <p>
                {[
                  event.groupName && `For ${event.groupName}`,
                  event.formatTitle,
                  plural(event.players, "player"),
                  event.prizes[0] && formatMoney(event.prizes[0]),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
              <Timing event={event} readAt={readAt} />
              <b>{standingWords(event)}</b>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
