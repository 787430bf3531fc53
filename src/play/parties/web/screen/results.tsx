import { useReducedMotion } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Confetti, formatNumber } from "#platform/public/ui.ts";
import { formatFigure } from "../../../contests/web/figures.ts";
import type { PartyView, RoundView } from "../../contract.ts";
import { Face } from "../face.tsx";
import classes from "./ceremony.module.css";
import { Chip, Lane, type MarkName, Score } from "./entry.tsx";
import { Field } from "./field.tsx";
import { Frame, UpNext } from "./frame.tsx";
import { MOST_SHOWN, race } from "./layout.ts";
import { type TableRow, tablesOf, winnersOf } from "./order.ts";
import { useJingle, useTune } from "./sounds.ts";
import { Stars } from "./stars.tsx";
import { useBeat, useRamp } from "./timing.ts";

const MS = { winner: 4000, oldTable: 900, counting: 1400, rest: 300 };

interface ResultsProps {
  party: PartyView;
  round: RoundView;
  /** The screen was opened after the round, so there is nothing to reveal. */
  isOldNews: boolean;
}

function Winner({ party, round }: ResultsProps): ReactNode {
  const winners = winnersOf(round);
  const [first] = winners;
  useJingle(first ? "winner" : "nobody");
  const verdict = winners.length > 1 ? "It's a tie!" : "Round winner";
  return (
    <Frame
      party={party}
      kicker={`Round ${round.number}`}
      title={round.title}
      news={<p>The standings are next</p>}
    >
      <div className={classes.winner}>
        {first && <div className={classes.rays} />}
        <h2>{first ? verdict : "Nobody scored!"}</h2>
        {first ? (
          <>
            <Stars
              label="Round winners"
              players={winners.map(({ user, nickname }) => ({ userId: user.id, nickname }))}
              isCrowned
            />
            <p className={classes.figures}>
              {round.columns.map((column) => (
                <span key={column.key}>
                  {column.label} <b>{formatFigure(column, first.result[column.key])}</b>{" "}
                </span>
              ))}
              <strong>+{formatNumber(first.points)} points</strong>
            </p>
            <Confetti />
          </>
        ) : (
          <p className={classes.shrug}>
            <span>
              {party.players.slice(0, 5).map(({ userId }) => (
                <Face key={userId} userId={userId} size="3em" />
              ))}
            </span>
            That round goes to the game.
          </p>
        )}
      </div>
    </Frame>
  );
}

function moveOf({ player, before }: TableRow): MarkName | undefined {
  if (before.place === undefined || before.place === player.place) return undefined;
  return player.place < before.place ? "up" : "down";
}

function Table({ party, round, isOldNews }: ResultsProps): ReactNode {
  const beat = useBeat([MS.oldTable, MS.counting + MS.rest], isOldNews);
  const isStill = useReducedMotion();
  const ramp = useRamp(MS.oldTable, MS.counting, isOldNews || isStill);
  const isSettled = beat === 2;
  const counted = beat === 0 ? 0 : ramp;
  const { before, after } = tablesOf(party.players, round);
  const most = Math.max(1, after[0]?.player.points ?? 0);
  const [winner, ...tied] = winnersOf(round);
  useJingle(!isOldNews && beat > 0 && (isSettled ? "shuffle" : "tally"));
  useTune(isSettled && "lobby");

  return (
    <Frame
      party={party}
      kicker={`After round ${round.number}`}
      title={after.length > MOST_SHOWN ? `Top ${MOST_SHOWN} of ${formatNumber(after.length)}` : "Standings"}
      news={
        <>
          <UpNext party={party} />
          {winner && (
            <p>
              <b>Round winner</b> <bdi>{winner.nickname}</bdi>
              {tied.length > 0 && ` and ${tied.length} more`}
            </p>
          )}
        </>
      }
    >
      <Field
        label="Standings"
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
              <Score note={`+${formatNumber(gain)}`}>{formatNumber(points)}</Score>
            </Lane>
          ) : (
            <Chip {...entry}>{formatNumber(points)}</Chip>
          );
        }}
      </Field>
    </Frame>
  );
}

export function Results(props: ResultsProps): ReactNode {
  return useBeat([MS.winner], props.isOldNews) === 0 ? <Winner {...props} /> : <Table {...props} />;
}
