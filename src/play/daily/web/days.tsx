// The days that a player played, as a week and as a month.
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Icon, t } from "#platform/public/ui.ts";
import type { DailyView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { addDays, daysOfMonth, firstOfMonth, weekUpTo } from "../rules/days.ts";
import classes from "./daily.module.css";
import { formatDay } from "./words.ts";

/** Any Sunday will do. */
const MONDAY_TO_SUNDAY = weekUpTo("2026-03-15");

function pathOf(day: string, today: string): string {
  return day >= today ? PAGES.daily : `${PAGES.daily}?date=${day}`;
}

interface DayProps {
  day: string;
  daily: DailyView;
  label: Intl.DateTimeFormatOptions;
}

/** Its ring fills with the games played. */
function Day({ day, daily: { date, today, days, games }, label }: DayProps): ReactNode {
  if (day > today) return <span className={classes.later}>{formatDay(day, label)}</span>;
  const played = days.find((each) => each.date === day)?.games ?? [];
  const total = Math.max(games.length, played.length);
  const values = { date: formatDay(day, { dateStyle: "full" }), count: played.length, total };
  return (
    <Link
      to={pathOf(day, today)}
      className={classes.day}
      style={{ background: `conic-gradient(var(--accent) ${(100 * played.length) / total}%, var(--line) 0)` }}
      data-played={played.length > 0}
      aria-current={day === date && "date"}
      aria-label={t("{date}: {count} of {total} played", values)}
    >
      <span>{formatDay(day, label)}</span>
    </Link>
  );
}

export function Week({ daily }: { daily: DailyView }): ReactNode {
  return (
    <div className={classes.days}>
      {weekUpTo(daily.date).map((day) => (
        <Day key={day} day={day} daily={daily} label={{ weekday: "narrow" }} />
      ))}
    </div>
  );
}

export function Month({ daily }: { daily: DailyView }): ReactNode {
  const { date, today } = daily;
  const [first, days] = [firstOfMonth(date), daysOfMonth(date)];
  const next = addDays(first, days.length);
  const blanks = MONDAY_TO_SUNDAY.slice(0, (new Date(first).getUTCDay() + 6) % 7);
  return (
    <>
      <div className={classes.month}>
        <Link to={pathOf(addDays(first, -1), today)} aria-label={t("The month before")}>
          <Icon name="back" />
        </Link>
        <h3>{formatDay(date, { month: "long", year: "numeric" })}</h3>
        {next <= today && (
          <Link to={pathOf(next, today)} aria-label={t("The month after")}>
            <Icon name="forward" />
          </Link>
        )}
      </div>
      <div className={classes.days}>
        {MONDAY_TO_SUNDAY.map((day) => (
          <small key={day} aria-hidden="true">
            {formatDay(day, { weekday: "short" })}
          </small>
        ))}
        {blanks.map((day) => (
          <i key={`blank ${day}`} />
        ))}
        {days.map((day) => (
          <Day key={`day ${day}`} day={day} daily={daily} label={{ day: "numeric" }} />
        ))}
      </div>
    </>
  );
}
