// What one person needs to know of the party right now.

import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { Values } from "#kernel/messages.ts";
import { useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { ActionButton, Confetti, formatNumber, t, useNow } from "#platform/public/ui.ts";
import { formatFigure, formatLeft } from "../../contests/web/figures.ts";
import type { PlayerView, RoundView } from "../contract.ts";
import { leaderCountOf } from "../excerpts.ts";
import { Crowd, Face } from "./face.tsx";
import { follow, useFollowed } from "./following.ts";
import { useIsHeldBack } from "./held-back.ts";
import { useHasFinished } from "./live.ts";
import classes from "./party.module.css";
import { type Room, startAttempt, useLive, useLivePlace } from "./queries.ts";
import { ReactionBar } from "./reaction-bar.tsx";
import room from "./room.module.css";
import { RoundBriefing } from "./round-briefing.tsx";
import { contendersOf, winnersOf } from "./screen/order.ts";
import { TeamTag, teamOf } from "./team.tsx";

interface Scene {
  party: Room;
  /** Absent for a host who has not joined. */
  me: PlayerView | undefined;
}

type RoundScene = Scene & { round: RoundView };

function Words({ headline, children }: { headline: string; children?: ReactNode }): ReactNode {
  return (
    <div>
      <h1>{headline}</h1>
      <p>{children}</p>
    </div>
  );
}

function titleOf({ number, title }: RoundView): string {
  return t("Round {number}: {game}", { number, game: t(title) });
}

type Named = { nickname: string }[];

function namesOf(winners: Named): Values {
  return { count: winners.length, first: winners[0]?.nickname, second: winners[1]?.nickname };
}

/** There may be more of them than a phone has rows. */
function areMany(party: Room, winners: Named): boolean {
  return winners.length >= leaderCountOf(party);
}

function whoWinsRound(party: Room, winners: Named, { number }: RoundView): string {
  if (areMany(party, winners)) return t("Many players win round {number}", { number });
  return t(
    "{count, plural, =1 {{first} wins round {number}} =2 {{first} and {second} win round {number}} other {# players win round {number}}}",
    { ...namesOf(winners), number },
  );
}

function whoWinsParty(party: Room, winners: Named): string {
  if (party.teams.length > 0)
    return t(
      "{count, plural, =1 {The {firstTeam} win the party} =2 {The {firstTeam} and the {secondTeam} win the party} other {# teams win the party}}",
      { count: winners.length, firstTeam: winners[0]?.nickname, secondTeam: winners[1]?.nickname },
    );
  if (areMany(party, winners)) return t("Many players win the party");
  return t(
    "{count, plural, =1 {{first} wins the party} =2 {{first} and {second} win the party} other {# players win the party}}",
    namesOf(winners),
  );
}

/** It follows another sentence. */
function nextUp({ playlist }: Room): string | undefined {
  const next = playlist.find(({ problem }) => !problem);
  return next && ` ${t("Next up: {game}.", { game: t(next.title) })}`;
}

/** For a player who has finished. */
function LiveLeaders({ party, me, round }: RoundScene): ReactNode {
  const live = useLive(party.id);
  const [deciding] = round.columns;
  if (live?.round !== round.number) return null;
  return (
    <ol aria-label={t("Leaders")} aria-live="off" className={room.leaders}>
      {live.players.map(({ userId, nickname, place, score, result, state }) => (
        <li key={userId} aria-current={userId === me?.userId}>
          <span>{score > 0 ? place : "–"}</span>
          <Face userId={userId} size={30} />
          <bdi>{nickname}</bdi>
          <small>{state === "finished" ? t("player|done") : ""}</small>
          <span>
            {deciding?.kind === "milliseconds"
              ? formatFigure(deciding, result[deciding.key])
              : formatNumber(Math.round(score))}
          </span>
        </li>
      ))}
    </ol>
  );
}

function Running({ party, me, round }: RoundScene): ReactNode {
  const navigate = useNavigate();
  const now = useNow(200) + party.aheadMs;
  const [live, place] = [useLive(party.id), useLivePlace(party.id)];
  const hasFinished = useHasFinished(party, me?.userId);
  const own = place?.round === round.number ? place.row : undefined;
  const resume = useAction({
    mutationFn: () => startAttempt(party.id),
    onSuccess({ link }) {
      follow({ partyId: party.id, game: { round: round.number, link } });
      navigate(link);
    },
  });
  const untilStart = Date.parse(round.startsAt) - now;
  if (round.paused && !round.matchId && !round.liveRoomId)
    return (
      <>
        <Words headline={t("Paused")}>{t("The host has stopped the clock.")}</Words>
        <strong>{formatLeft(round.leftMs ?? 0)}</strong>
      </>
    );
  if (untilStart > 0)
    return (
      <>
        <Words headline={titleOf(round)}>
          {t(round.rulesText)} {round.practice && t("This round is for no points.")}
        </Words>
        <div role="timer" aria-live="off">
          <strong className={classes.count} key={Math.ceil(untilStart / SECOND)}>
            {Math.ceil(untilStart / SECOND)}
          </strong>
        </div>
      </>
    );
  if (round.matchId || round.liveRoomId)
    return (
      <>
        <Words headline={titleOf(round)}>
          {round.paused ? t("The host has stopped the clock.") : t(round.rulesText)}
        </Words>
        <ActionButton action={resume} size="lg">
          {t("Go to the game")}
        </ActionButton>
      </>
    );
  return (
    <>
      <Words headline={hasFinished ? t("Your result is in") : titleOf(round)} />
      <strong role="timer" aria-live="off">
        {formatLeft(Date.parse(round.endsAt) - now)}
      </strong>
      <p aria-live="off">
        {own &&
          hasFinished &&
          own.score > 0 &&
          `${t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} so far", { place: own.place })} · `}
        {live?.round === round.number &&
          t("{playing, number} of {players, number} still playing", {
            playing: live.playerCount - live.finishedCount,
            players: live.playerCount,
          })}
      </p>
      {hasFinished && <LiveLeaders party={party} me={me} round={round} />}
      {me && !hasFinished && (
        <ActionButton action={resume} size="lg">
          {t("Go to my game")}
        </ActionButton>
      )}
    </>
  );
}

function DrumRoll({ headline }: { headline: string }): ReactNode {
  return (
    <>
      <Words headline={headline}>{t("Watch the big screen, or wait here a moment.")}</Words>
      <div className={room.drumRoll} aria-hidden="true">
        <i />
        <i />
        <i />
      </div>
    </>
  );
}

function TeamPlace({ party, me }: Scene): ReactNode {
  const team = teamOf(party, me);
  return (
    team && (
      <p>
        {t(
          "The {team} are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {teams} teams, with {points, plural, one {# point} other {# points}}.",
          { team: t(team.name), place: team.place, teams: party.teams.length, points: team.points },
        )}
      </p>
    )
  );
}

function Result({ party, me, round }: RoundScene): ReactNode {
  const own = round.standings.find(({ user }) => user.id === me?.userId);
  const winners = winnersOf(round);
  if (round.skipped)
    return (
      <Words headline={t("Round {number} was skipped", { number: round.number })}>
        {t("It counts for nobody.")}
        {nextUp(party)}
      </Words>
    );
  if (winners.length === 0)
    return (
      <Words headline={t("Nobody scored")}>
        {t("So this round gives no points and no places.")}
        {nextUp(party)}
      </Words>
    );
  if (!own?.place || !me)
    return (
      <Words headline={whoWinsRound(party, winners, round)}>
        {me && t("You play from the next round on.")}
        {nextUp(party)}
      </Words>
    );
  const figures = round.columns.map(
    (column) => `${t(column.label)} ${formatFigure(column, own.result[column.key])}`,
  );
  const hasWon = own.scored && own.place === 1;
  return (
    <>
      {hasWon && <Confetti />}
      <Words
        headline={
          hasWon
            ? t("You won the round!")
            : own.scored
              ? t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} this round", {
                  place: own.place,
                })
              : t("No score this round")
        }
      >
        {figures.join(" · ")}
      </Words>
      {round.practice ? (
        <p>
          {t("That was just for fun, with no points.")}
          {nextUp(party)}
        </p>
      ) : (
        <>
          <strong>+{formatNumber(own.points)}</strong>
          <TeamPlace party={party} me={me} />
          <p>
            {t(
              "You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players, number}, with {points, plural, one {# point} other {# points}}.",
              { place: me.place, players: party.playerCount, points: me.points },
            )}
            {nextUp(party)}
          </p>
        </>
      )}
    </>
  );
}

function Finale({ party, me }: Scene): ReactNode {
  const winners = contendersOf(party).filter(({ place, points }) => place === 1 && points > 0);
  const verdict = whoWinsParty(party, winners);
  const team = teamOf(party, me);
  if (winners.length === 0)
    return <Words headline={t("The party is over")}>{t("Nobody won a point.")}</Words>;
  if (!me) return <Words headline={verdict} />;
  const { place, points } = team ?? me;
  const [won, finished] = team
    ? [
        t("Your team won the party!"),
        t("Your team finished {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place }),
      ]
    : [
        t("You won the party!"),
        t("You finished {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place }),
      ];
  return (
    <>
      {place <= 3 && points > 0 && <Confetti />}
      <Words headline={place === 1 ? won : finished}>
        {place > 1 && `${verdict}. ${t("Thanks for playing.")}`}
      </Words>
      <strong>{t("{count, plural, one {# point} other {# points}}", { count: points })}</strong>
      {team && (
        <p>
          {t(
            "You finished {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players, number}, with {points, plural, one {# point} other {# points}}.",
            { place: me.place, players: party.playerCount, points: me.points },
          )}
        </p>
      )}
    </>
  );
}

function Phase({ party, me }: Scene): ReactNode {
  const round = party.rounds.at(-1);
  const isHeldBack = useIsHeldBack(party);
  if (round?.status === "briefing")
    return (
      <Words headline={titleOf(round)}>
        {me
          ? round.practice && t("This round is for no points.")
          : t("The room is reading how to play. {ready, number} of {players, number} are ready.", {
              ready: round.readyCount,
              players: party.playerCount,
            })}
      </Words>
    );
  if (round?.status === "running") return <Running party={party} me={me} round={round} />;
  if (round && !round.final && !round.skipped)
    return <Words headline={t("Time!")}>{t("The last results are coming in.")}</Words>;
  if (isHeldBack)
    return (
      <DrumRoll
        headline={party.status === "ended" ? t("Who has won the party?") : t("Here come the results")}
      />
    );
  if (party.status === "ended") return <Finale party={party} me={me} />;
  if (round) return <Result party={party} me={me} round={round} />;
  if (me && me.userId !== party.hostId)
    return (
      <Words headline={t("You are in!")}>
        {t("Look for yourself on the big screen. The game opens here by itself.")}
      </Words>
    );
  return (
    <Words headline={t("Your party is open")}>
      {party.playerCount === 0
        ? t("Put the big screen where everyone can see it.")
        : t(
            "{count, plural, one {# player} other {# players}} so far. Start when you like: latecomers can still join.",
            { count: party.playerCount },
          )}
    </Words>
  );
}

export function Moment({ party, userId }: { party: Room; userId: string }): ReactNode {
  const me = party.players.find((player) => player.userId === userId);
  const [round, team] = [party.rounds.at(-1), teamOf(party, me)];
  const hasFinished = useHasFinished(party, me?.userId);
  const isBriefed = round?.status === "briefing" && me !== undefined;
  const isBusy = round && round.status !== "ended" && !hasFinished;
  // Nobody looks at the screen of a party that ended before this tab came.
  const hasAudience = useFollowed()?.partyId === party.id;
  return (
    <>
      <section className={classes.stage} data-brief={isBriefed}>
        {!me && <Crowd />}
        {me && !isBriefed && (
          <div className={classes.me}>
            <Face userId={userId} size={round?.status === "running" && hasFinished ? 48 : 96} />
            <b>{me.nickname}</b>
            {team && <TeamTag team={team} />}
          </div>
        )}
        <div className={classes.phase} aria-live="polite">
          <Phase party={party} me={me} />
        </div>
        {me && party.reactions && hasAudience && !isBusy && <ReactionBar />}
      </section>
      {isBriefed && <RoundBriefing key={round.id} party={party} round={round} me={me} />}
    </>
  );
}
