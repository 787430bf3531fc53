// What one person needs to know of the party right now.
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { ordinal } from "#kernel/numbers.ts";
import { useAction } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { ActionButton, Confetti, formatNumber, plural, useNow } from "#platform/public/ui.ts";
import { formatFigure, formatLeft } from "../../contests/web/figures.ts";
import type { PlayerView, RoundView } from "../contract.ts";
import { LEADERS } from "../excerpts.ts";
import { Crowd, Face } from "./face.tsx";
import { follow } from "./following.ts";
import classes from "./party.module.css";
import { type Room, startAttempt, useLive, useLivePlace } from "./queries.ts";

interface Scene {
  party: Room;
  /** Absent for a host who has not joined. */
  me: PlayerView | undefined;
}

function Words({ headline, children }: { headline: string; children?: ReactNode }): ReactNode {
  return (
    <div>
      <h1>{headline}</h1>
      <p>{children}</p>
    </div>
  );
}

function winnersOf(rows: { place: number; nickname: string }[]): string {
  const names = rows.filter(({ place }) => place === 1).map(({ nickname }) => nickname);
  // There may be more of them than a phone has rows.
  if (names.length >= LEADERS) return "Many players share the win";
  return names.length > 2
    ? `${names.length} players share the win`
    : `${names.join(" and ")} ${names.length > 1 ? "win" : "wins"}`;
}

function Running({ party, me, round }: Scene & { round: RoundView }): ReactNode {
  const navigate = useNavigate();
  const now = useNow(200) + party.aheadMs;
  const [live, place] = [useLive(party.id), useLivePlace(party.id)];
  const own = place?.round === round.number ? place.row : undefined;
  const resume = useAction({
    mutationFn: () => startAttempt(party.id),
    onSuccess({ link }) {
      follow({ partyId: party.id, game: { round: round.number, link } });
      navigate(link);
    },
  });
  const untilStart = Date.parse(round.startsAt) - now;
  if (untilStart > 0)
    return (
      <>
        <Words headline={`Round ${round.number}: ${round.title}`}>{round.rules}</Words>
        <div role="timer" aria-live="off">
          <strong className={classes.count} key={Math.ceil(untilStart / SECOND)}>
            {Math.ceil(untilStart / SECOND)}
          </strong>
        </div>
      </>
    );
  if (round.matchId)
    return (
      <>
        <Words headline={`Round ${round.number}: ${round.title}`}>{round.rules}</Words>
        <ActionButton action={resume} size="lg">
          Go to the game
        </ActionButton>
      </>
    );
  const hasFinished =
    own?.state === "finished" ||
    round.standings.some(({ user, playing }) => user.id === me?.userId && !playing);
  return (
    <>
      <Words
        headline={
          hasFinished
            ? round.knockout
              ? "You are out"
              : "Your result is in"
            : `Round ${round.number}: ${round.title}`
        }
      />
      <strong role="timer" aria-live="off">
        {formatLeft(Date.parse(round.endsAt) - now)}
      </strong>
      <p aria-live="off">
        {own && hasFinished && `${ordinal(own.place)} so far · `}
        {live?.round === round.number &&
          `${live.playerCount - live.finishedCount} of ${live.playerCount} still playing`}
      </p>
      {me && !hasFinished && (
        <ActionButton action={resume} size="lg">
          Go to my game
        </ActionButton>
      )}
    </>
  );
}

function Result({ party, me, round }: Scene & { round: RoundView }): ReactNode {
  const own = round.standings.find(({ user }) => user.id === me?.userId);
  const scored = round.standings.filter((row) => row.scored);
  const next = party.playlist[0] && ` Next up: ${party.playlist[0].title}.`;
  if (!own || !me)
    return (
      <Words
        headline={
          scored.some(({ place }) => place === 1)
            ? `${winnersOf(scored.map((row) => ({ ...row, place: row.place ?? 0 })))} round ${round.number}`
            : `Round ${round.number} is over`
        }
      >
        {me && "You play from the next round on."}
        {next}
      </Words>
    );
  const figures = round.columns.map(
    (column) => `${column.label} ${formatFigure(column, own.result[column.key])}`,
  );
  return (
    <>
      {own.scored && own.place === 1 && <Confetti />}
      <Words
        headline={
          !own.scored || own.place === null
            ? "No score this round"
            : own.place === 1
              ? "You won the round!"
              : `${ordinal(own.place)} this round`
        }
      >
        {figures.join(" · ")}
      </Words>
      <strong>+{formatNumber(own.points)}</strong>
      <p>
        You are {ordinal(me.place)} of {party.playerCount}, with {plural(me.points, "point")}.{next}
      </p>
    </>
  );
}

function Finale({ party, me }: Scene): ReactNode {
  const scorers = party.players.filter(({ points }) => points > 0);
  if (scorers.length === 0) return <Words headline="The party is over">No round was played.</Words>;
  if (!me) return <Words headline={`${winnersOf(scorers)} the party`} />;
  return (
    <>
      {me.place <= 3 && me.points > 0 && <Confetti />}
      <Words headline={me.place === 1 ? "You won the party!" : `You finished ${ordinal(me.place)}`}>
        {me.place > 1 && `${winnersOf(scorers)}. Thanks for playing.`}
      </Words>
      <strong>{plural(me.points, "point")}</strong>
    </>
  );
}

function Phase({ party, me }: Scene): ReactNode {
  const round = party.rounds.at(-1);
  if (round?.status === "running") return <Running party={party} me={me} round={round} />;
  if (round && !round.final) return <Words headline="Time!">The last results are coming in.</Words>;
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
  return (
    <section className={classes.stage}>
      {me ? (
        <div className={classes.me}>
          <Face userId={userId} size={96} />
          <b>{me.nickname}</b>
        </div>
      ) : (
        <Crowd />
      )}
      <div className={classes.phase} aria-live="polite">
        <Phase party={party} me={me} />
      </div>
    </section>
  );
}
