import { Button } from "@mantine/core";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { api, call, copyText, site } from "#platform/public/client.ts";
import { MINUTE } from "#platform/public/shared.ts";
import { HomePanel, Icon, Loaded, t } from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import { useFeature } from "../../web/feature.ts";
import { StartLink } from "../../web/start-link.tsx";
import type { DailyGame, DailyView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import classes from "./daily.module.css";
import { Week } from "./days.tsx";
import { formatPlace, formatResult, formatStreak, shareText } from "./words.ts";

/** It is asked again now and then, since others play on, and a day ends. */
export function useDaily(date?: string): UseQueryResult<DailyView> {
  return useQuery({
    // Whatever outdates the challenges, such as a result that the outbox has delivered, outdates this too.
    queryKey: ["challenges", "daily", date],
    queryFn: () => call(api.GET("/api/daily", { params: { query: { date } } })),
    placeholderData: keepPreviousData,
    refetchInterval: MINUTE,
  });
}

function Game({ game, isToday }: { game: DailyGame; isToday: boolean }): ReactNode {
  const { title, link, played, result, place, players, hasOneTry } = game;
  const { tiles, startDaily } = useFeature(game.feature) ?? {};
  const { login, signup } = useSignInLinks();
  const isBarred = useUser()?.guest !== false && game.membersOnly;

  function state(): string {
    if (result !== null) return formatResult(game, result);
    if (played) return t("Played");
    if (!isToday) return t("Not played");
    if (isBarred) return t("For members");
    return hasOneTry ? t("Play: one try") : t("Play");
  }
  const inside = (
    <>
      <img src={tiles?.[0]?.picture} alt="" />
      {played && <Icon name="check" size={14} />}
      <p>
        <b>{t(title)}</b> <span className={isToday && !played ? classes.due : undefined}>{state()}</span>{" "}
        {place && <small>{formatPlace(place, players)}</small>}
      </p>
    </>
  );
  if (!isToday) return <div>{inside}</div>;
  if (isBarred) return <StartLink to={site.signup === "closed" ? login : signup}>{inside}</StartLink>;
  return (
    <StartLink to={played && hasOneTry ? link.replace(/\?.*/, "") : link} start={startDaily}>
      {inside}
    </StartLink>
  );
}

/** Where the browser will not copy, the text shows, to be copied by hand. */
function CopyResult({ text }: { text: string }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; isDone: boolean }>();
  const isDone = copied?.text === text ? copied.isDone : undefined;
  return (
    <>
      <Button
        aria-live="polite"
        onClick={async () => setCopied({ text, isDone: await copyText(field.current) })}
      >
        {isDone ? t("Copied") : t("Copy my result")}
      </Button>
      <textarea
        ref={field}
        readOnly
        rows={8}
        value={text}
        aria-label={t("Your result, to copy")}
        tabIndex={isDone === false ? 0 : -1}
        data-shown={isDone === false}
      />
    </>
  );
}

function Summary({ daily }: { daily: DailyView }): ReactNode {
  const { date, today, games, streak, place, players } = daily;
  const hasPlayed = games.some(({ played, result }) => played || result !== null);
  const isAtStake = date === today && !hasPlayed;

  function standing(): string {
    if (place) return t("{place} overall", { place: formatPlace(place, players) });
    if (!isAtStake) return t("No place without a result");
    return streak > 0 ? t("Play one today to keep it going") : t("New games for all, every day");
  }
  return (
    <div className={classes.summary}>
      <span className={classes.flame} data-lit={streak > 0 && !isAtStake}>
        <Icon name="flame" size={24} />
      </span>
      <p>
        <b>{streak > 0 ? formatStreak(streak) : t("Start a streak")}</b> <span>{standing()}</span>
      </p>
      {hasPlayed && <CopyResult text={shareText(daily)} />}
    </div>
  );
}

/** The day's games, and how the reader stands. */
export function DayCard({ daily }: { daily: DailyView }): ReactNode {
  return (
    <>
      <ul className={classes.games}>
        {daily.games.map((game) => (
          <li key={game.key}>
            <Game game={game} isToday={daily.date === daily.today} />
          </li>
        ))}
      </ul>
      <Summary daily={daily} />
    </>
  );
}

export default function HomeSection(): ReactNode {
  const query = useDaily();
  if (query.data?.games.length === 0) return null;
  return (
    <HomePanel title={t("The daily")} more={{ label: t("Calendar and places"), to: PAGES.daily }}>
      <Loaded query={query}>
        {(daily) => (
          <>
            <DayCard daily={daily} />
            <Week daily={daily} />
          </>
        )}
      </Loaded>
    </HomePanel>
  );
}
