import { useReducedMotion } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Confetti, formatNumber, Trans, t } from "#platform/public/ui.ts";
import { formatFigure } from "../../../contests/web/figures.ts";
import type { PartyView, RoundView } from "../../contract.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Face } from "../face.tsx";
import classes from "./ceremony.module.css";
import { Chip, Lane, type MarkName, Score } from "./entry.tsx";
import { Field } from "./field.tsx";
import { Frame, UpNext } from "./frame.tsx";
import { grid, MOST_SHOWN, race } from "./layout.ts";
import { Lobby } from "./lobby.tsx";
import {
  contenderOf,
  gainsOf,
  racersOf,
  type TableRow,
  tablesOf,
  winnersOf,
  winningTeamsOf,
} from "./order.ts";
import { Race } from "./race.tsx";
import { RESULT_MS as MS } from "./reveal.ts";
import { useJingle, useTune } from "./sounds.ts";
import { Stars } from "./stars.tsx";
import { useBeat, useRamp } from "./timing.ts";

const MOST_MEMBERS = 10;

interface ResultsProps {
  party: PartyView;
  round: RoundView;
  /** The screen was opened after the round, so there is nothing to reveal. */
  isOldNews: boolean;
}

function NoWinner({ party, round }: ResultsProps): ReactNode {
  useJingle(round.skipped ? "shuffle" : "nobody");
  return (
    <Frame
      party={party}
      kicker={t("Round {number}", { number: round.number })}
      title={t(round.title)}
      news={<UpNext party={party} />}
    >
      <div className={classes.winner}>
        <h2>{round.skipped ? t("Round skipped") : t("Nobody scored!")}</h2>
        <p className={classes.shrug}>
          <span>
            {party.arrivals.slice(0, 5).map(({ userId }) => (
              <Face key={userId} userId={userId} size="3em" />
            ))}
          </span>
          {round.skipped
            ? t("It counts for nobody. On we go!")
            : t("That round goes to the game. No points for anyone.")}
        </p>
      </div>
    </Frame>
  );
}

function BestPlayer({ round, label }: { round: RoundView; label: string }): ReactNode {
  const [winner, ...tied] = winnersOf(round);
  return (
    winner && (
      <p>
        <b>{label}</b>{" "}
        <Trans
          id="{others, plural, =0 {<name>{nickname}</name>} other {<name>{nickname}</name> and # more}}"
          values={{ nickname: winner.nickname, others: tied.length }}
          components={{ name: <bdi /> }}
        />
      </p>
    )
  );
}

function Winner({ party, round }: ResultsProps): ReactNode {
  const [winners, teams] = [winnersOf(round), winningTeamsOf(party.teams, round)];
  const [[first], [team]] = [winners, teams];
  const stars = team
    ? teams.map(contenderOf)
    : winners.map(({ user, nickname }) => ({ userId: user.id, nickname }));
  const points = team ? round.teamPoints[team.id] : first?.points;
  const members = party.arrivals.filter(({ teamId }) => teams.some(({ id }) => id === teamId));
  useJingle("winner");
  return (
    <Frame
      party={party}
      kicker={t("Round {number}", { number: round.number })}
      title={t(round.title)}
      news={
        team ? <BestPlayer round={round} label={t("Best player")} /> : <p>{t("The standings are next")}</p>
      }
    >
      <div className={classes.winner}>
        <div className={classes.rays} />
        <h2>
          {stars.length > 1 ? t("It's a tie!") : team ? t("Best team of the round") : t("Round winner")}
        </h2>
        <Stars label={t("Round winners")} players={stars} isCrowned />
        <p className={classes.figures}>
          {team && (
            <span className={classes.members}>
              {members.slice(0, MOST_MEMBERS).map(({ userId }) => (
                <Face key={userId} userId={userId} size="1em" />
              ))}
            </span>
          )}
          {!team &&
            round.columns.map((column) => (
              <span key={column.key}>
                {t(column.label)} <b>{formatFigure(column, first?.result[column.key])}</b>{" "}
              </span>
            ))}
          <strong>
            {round.practice
              ? t("Just for fun")
              : `+${t("{count, plural, one {# point} other {# points}}", { count: points ?? 0 })}`}
          </strong>
        </p>
        <Confetti />
      </div>
    </Frame>
  );
}

/** After a round for no points, its own places are the news. */
function Places({ party, round }: ResultsProps): ReactNode {
  const players = round.standings
    .slice(0, MOST_SHOWN)
    .map(({ user, nickname }) => ({ userId: user.id, nickname, connected: true }));
  const standings = round.standings.map((row) => ({ ...row, playing: true }));
  useTune("lobby");
  return (
    <Frame
      party={party}
      kicker={t("Round {number}: no points", { number: round.number })}
      title={t(round.title)}
      news={<UpNext party={party} />}
    >
      <Race
        round={round}
        racers={racersOf(players, { ...round, standings }, undefined)}
        label={t("ranking|Places")}
      />
    </Frame>
  );
}

function moveOf({ player, before }: TableRow): MarkName | undefined {
  if (before.place === undefined || before.place === player.place) return undefined;
  return player.place < before.place ? "up" : "down";
}

function BestPlayers({ party, isShown }: { party: PartyView; isShown: boolean }): ReactNode {
  return (
    <section>
      <h2>{t("Best players")}</h2>
      <Field
        label={t("Best players")}
        items={isShown ? party.players.filter(({ points }) => points > 0).slice(0, LIMITS.top) : []}
        idOf={({ userId }) => userId}
        arrange={(count, area) =>
          grid(count, area, area.height / (LIMITS.top * 2.1), { width: 11.5, height: 1.6 })
        }
      >
        {({ userId, nickname, place, points }) => (
          <Chip userId={userId} nickname={nickname} place={place}>
            {formatNumber(points)}
          </Chip>
        )}
      </Field>
    </section>
  );
}

function titleOf({ teams, players, playerCount }: PartyView): string {
  const shown = Math.min(players.length, MOST_SHOWN);
  if (teams.length > 0) return t("Team standings");
  return shown < playerCount
    ? t("Top {shown} of {players, number}", { shown, players: playerCount })
    : t("Standings");
}

function Table({ party, round, isOldNews }: ResultsProps): ReactNode {
  const beat = useBeat([MS.oldTable, MS.counting + MS.rest], isOldNews);
  const isStill = useReducedMotion();
  const ramp = useRamp(MS.oldTable, MS.counting, isOldNews || isStill);
  const isSettled = beat === 2;
  const counted = beat === 0 ? 0 : ramp;
  const hasTeams = party.teams.length > 0;
  // The top alone does not tell how the table stood before.
  const isWhole = party.players.length === party.playerCount;
  const { before, after } = hasTeams
    ? tablesOf(party.teams.map(contenderOf), new Map(Object.entries(round.teamPoints)))
    : tablesOf(party.players, isWhole ? gainsOf(round) : new Map());
  const most = Math.max(1, after[0]?.player.points ?? 0);
  useJingle(!isOldNews && beat > 0 && (isSettled ? "shuffle" : "tally"));
  useTune(isSettled && "lobby");

  return (
    <Frame
      party={party}
      kicker={t("After round {number}", { number: round.number })}
      title={titleOf(party)}
      news={
        <>
          <UpNext party={party} />
          <BestPlayer round={round} label={hasTeams ? t("Best of the round") : t("Round winner")} />
        </>
      }
    >
      <div className={classes.tables}>
        <Field
          label={t("Standings")}
          items={(isSettled ? after : before).slice(0, MOST_SHOWN)}
          idOf={({ player }) => player.userId}
          arrange={race}
        >
          {(row, { isLane }) => {
            const { player, gain } = row;
            const points = row.before.points + Math.round(gain * counted);
            const entry = {
              userId: player.userId,
              nickname: player.nickname,
              place: (isSettled ? player.points > 0 && player.place : row.before.place) || 0,
              mark: isSettled ? moveOf(row) : undefined,
              share: points / most,
            };
            return isLane ? (
              <Lane {...entry}>
                <Score note={gain > 0 ? `+${formatNumber(gain)}` : ""}>{formatNumber(points)}</Score>
              </Lane>
            ) : (
              <Chip {...entry}>{formatNumber(points)}</Chip>
            );
          }}
        </Field>
        {hasTeams && <BestPlayers party={party} isShown={isSettled} />}
      </div>
    </Frame>
  );
}

export function Results(props: ResultsProps): ReactNode {
  const { party, round, isOldNews } = props;
  const hasWinner = winnersOf(round).length > 0;
  if (useBeat([MS.winner], isOldNews) === 0)
    return hasWinner ? <Winner {...props} /> : <NoWinner {...props} />;
  if (hasWinner && round.practice) return <Places {...props} />;
  if (party.players.every(({ points }) => points === 0)) return <Lobby party={party} />;
  return <Table {...props} isOldNews={isOldNews || !hasWinner} />;
}
