import { type ReactNode, Suspense, use } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { HOUR, SECOND } from "#platform/public/shared.ts";
import { formatDate, formatMoney, Page, type PageProps, Tabs, t, useNow } from "#platform/public/ui.ts";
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
          name={t("Events")}
          links={{
            [msg("Events")]: PAGES.events,
            [msg("Seasons")]: PAGES.seasons,
            [msg("Duels")]: DUEL_PAGES.duels,
          }}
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
    upcoming: t("Opens in {time}", { time: formatLeft(left) }),
    open: t("Closes in {time}", { time: formatLeft(left) }),
    closed: formatDate(event.closesAt),
    cancelled: t("Cancelled"),
  };
  return (
    <span className={classes.chip} data-hot={event.status === "open" && left < SOON}>
      {words[event.status]}
    </span>
  );
}

function standingWords({ status, me, attempts, winners }: EventView): string {
  if (status === "closed" && winners.length > 0)
    return t("Won by {names}", { names: winners.map(({ username }) => username).join(", ") });
  if (status !== "open") return "";
  if (!me) return t("You have not played");
  if (me.playing) return t("Your game is waiting");
  if (me.struckFor !== null) return "";
  const left = attempts - me.attempts;
  return me.place
    ? t(
        "You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, {left, plural, one {# attempt} other {# attempts}} left",
        { place: me.place, left },
      )
    : t("Nobody has scored, {left, plural, one {# attempt} other {# attempts}} left", { left });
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
                  event.groupName && t("For {group}", { group: event.groupName }),
                  t(event.gameText),
                  t("{count, plural, one {# player} other {# players}}", { count: event.players }),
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
