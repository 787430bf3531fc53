// What one person needs to know of the party right now.
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { ordinal } from "#kernel/numbers.ts";
import { useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { ActionButton, Confetti, formatNumber, plural, useNow } from "#platform/public/ui.ts";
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
  return `Round ${number}: ${title}`;
}

function whoWins(party: Room, winners: { nickname: string }[], areTeams = false): string {
  const names = winners.map(({ nickname }) => nickname);
  if (areTeams) return `${names.length > 2 ? `${names.length} teams` : `The ${names.join(" and the ")}`} win`;
  // There may be more of them than a phone has rows.
  if (names.length >= leaderCountOf(party)) return "Many players win";
  return names.length > 2
    ? `${names.length} players win`
    : `${names.join(" and ")} ${names.length > 1 ? "win" : "wins"}`;
}

function nextUp({ playlist }: Room): string | undefined {
  const next = playlist.find(({ problem }) => !problem);
  return next && ` Next up: ${next.title}.`;
}

/** For a player who has finished. */
function LiveLeaders({ party, me, round }: RoundScene): ReactNode {
  const live = useLive(party.id);
  const [deciding] = round.columns;
  if (live?.round !== round.number) return null;
  return (
    <ol aria-label="Leaders" aria-live="off" className={room.leaders}>
      {live.players.map(({ userId, nickname, place, score, result, state }) => (
        <li key={userId} aria-current={userId === me?.userId}>
          <span>{score > 0 ? place : "–"}</span>
          <Face userId={userId} size={30} />
          <bdi>{nickname}</bdi>
          <small>{state === "finished" ? "done" : ""}</small>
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
        <Words headline="Paused">The host has stopped the clock.</Words>
        <strong>{formatLeft(round.leftMs ?? 0)}</strong>
      </>
    );
  if (untilStart > 0)
    return (
      <>
        <Words headline={titleOf(round)}>
          {round.rules}
          {round.practice && " This round is for no points."}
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
          {round.paused ? "The host has stopped the clock." : round.rules}
        </Words>
        <ActionButton action={resume} size="lg">
          Go to the game
        </ActionButton>
      </>
    );
  return (
    <>
      <Words headline={hasFinished ? "Your result is in" : titleOf(round)} />
      <strong role="timer" aria-live="off">
        {formatLeft(Date.parse(round.endsAt) - now)}
      </strong>
      <p aria-live="off">
        {own && hasFinished && own.score > 0 && `${ordinal(own.place)} so far · `}
        {live?.round === round.number &&
          `${live.playerCount - live.finishedCount} of ${live.playerCount} still playing`}
      </p>
      {hasFinished && <LiveLeaders party={party} me={me} round={round} />}
      {me && !hasFinished && (
        <ActionButton action={resume} size="lg">
          Go to my game
        </ActionButton>
      )}
    </>
  );
}

function DrumRoll({ headline }: { headline: string }): ReactNode {
  return (
    <>
      <Words headline={headline}>Watch the big screen, or wait here a moment.</Words>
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
        The {team.name} are {ordinal(team.place)} of {party.teams.length} teams, with{" "}
        {plural(team.points, "point")}.
      </p>
    )
  );
}

function Result({ party, me, round }: RoundScene): ReactNode {
  const own = round.standings.find(({ user }) => user.id === me?.userId);
  const winners = winnersOf(round);
  if (round.skipped)
    return <Words headline={`Round ${round.number} was skipped`}>It counts for nobody.{nextUp(party)}</Words>;
  if (winners.length === 0)
    return (
      <Words headline="Nobody scored">So this round gives no points and no places.{nextUp(party)}</Words>
    );
  if (!own?.place || !me)
    return (
      <Words headline={`${whoWins(party, winners)} round ${round.number}`}>
        {me && "You play from the next round on."}
        {nextUp(party)}
      </Words>
    );
  const figures = round.columns.map(
    (column) => `${column.label} ${formatFigure(column, own.result[column.key])}`,
  );
  const hasWon = own.scored && own.place === 1;
  return (
    <>
      {hasWon && <Confetti />}
      <Words
        headline={
          hasWon
            ? "You won the round!"
            : own.scored
              ? `${ordinal(own.place)} this round`
              : "No score this round"
        }
      >
        {figures.join(" · ")}
      </Words>
      {round.practice ? (
        <p>That was just for fun, with no points.{nextUp(party)}</p>
      ) : (
        <>
          <strong>+{formatNumber(own.points)}</strong>
          <TeamPlace party={party} me={me} />
          <p>
            You are {ordinal(me.place)} of {party.playerCount}, with {plural(me.points, "point")}.
            {nextUp(party)}
          </p>
        </>
      )}
    </>
  );
}

function Finale({ party, me }: Scene): ReactNode {
  const winners = contendersOf(party).filter(({ place, points }) => place === 1 && points > 0);
  const verdict = whoWins(party, winners, party.teams.length > 0);
  const team = teamOf(party, me);
  if (winners.length === 0) return <Words headline="The party is over">Nobody won a point.</Words>;
  if (!me) return <Words headline={`${verdict} the party`} />;
  const { place, points } = team ?? me;
  const [won, finished] = team
    ? ["Your team won the party!", `Your team finished ${ordinal(place)}`]
    : ["You won the party!", `You finished ${ordinal(place)}`];
  return (
    <>
      {place <= 3 && points > 0 && <Confetti />}
      <Words headline={place === 1 ? won : finished}>{place > 1 && `${verdict}. Thanks for playing.`}</Words>
      <strong>{plural(points, "point")}</strong>
      {team && (
        <p>
          You finished {ordinal(me.place)} of {party.playerCount}, with {plural(me.points, "point")}.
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
          ? round.practice && "This round is for no points."
          : `The room is reading how to play. ${round.readyCount} of ${party.playerCount} are ready.`}
      </Words>
    );
  if (round?.status === "running") return <Running party={party} me={me} round={round} />;
  if (round && !round.final && !round.skipped)
    return <Words headline="Time!">The last results are coming in.</Words>;
  if (isHeldBack)
    return (
      <DrumRoll headline={party.status === "ended" ? "Who has won the party?" : "Here come the results"} />
    );
  if (party.status === "ended") return <Finale party={party} me={me} />;
  if (round) return <Result party={party} me={me} round={round} />;
  if (me && me.userId !== party.hostId)
    return (
      <Words headline="You are in!">
        Look for yourself on the big screen. The game opens here by itself.
      </Words>
    );
  return (
    <Words headline="Your party is open">
      {party.playerCount === 0
        ? "Put the big screen where everyone can see it."
        : `${plural(party.playerCount, "player")} so far. Start when you like: latecomers can still join.`}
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
