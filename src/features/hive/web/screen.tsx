// Hive on the big screen. Every size is in ems.

import { type ReactNode, useEffect } from "react";
import { Confetti, formatNumber, t } from "#platform/public/ui.ts";
import type { MatchProps } from "#play/public/client.ts";
import { Face, FitText, playArrival, useJingle, useTune } from "#play/public/ui.ts";
import type { HiveView, ShownCluster } from "../rules/game.ts";
import { TUNING } from "../rules/tuning.ts";
import { boundsOf, CELL, type Cell, FLAT, MOST_CELLS, ROUND } from "./comb.ts";
import { kickerOf, type Result, useGrowth } from "./growth.ts";
import classes from "./screen.module.css";

type Match = MatchProps["match"];

const MOST_TILES = 7;
/** Up to this many clusters, even one of a single answer gets a tile. */
const FEW = 6;
const MOST_NAMED = 4;
const LARGEST_CELL_EMS = 12;
/** The room for a comb: while the room types, in a tile of full height, and in one of half. */
const BOXES = {
  asking: { shape: ROUND, width: 40, height: 16 },
  tall: { shape: ROUND, width: 26, height: 20 },
  low: { shape: FLAT, width: 18, height: 6 },
};
type Box = (typeof BOXES)["tall"];
const FILL_SECONDS = 0.55;

interface CombProps {
  cells: Cell[];
  filled: number;
  cellEms: number;
  members?: string[];
  /** In seconds. */
  delayOf?(cell: number): number;
}

function Comb({ cells, filled, cellEms, members = [], delayOf }: CombProps): ReactNode {
  const { x, y, width, height } = boundsOf(cells);
  return (
    <svg
      aria-hidden="true"
      className={classes.comb}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ width: `${width * cellEms}em`, height: `${height * cellEms}em` }}
    >
      {cells.map((cell, at) => (
        <g key={at} transform={`translate(${cell.x} ${cell.y})`}>
          {!delayOf && <path d={CELL} className={classes.empty} />}
          {at < filled && (
            <g className={classes.cell} style={{ animationDelay: `${delayOf?.(at) ?? 0}s` }}>
              <path d={CELL} />
              {members[at] && (
                <svg aria-hidden="true" x={-0.37} y={-0.42} width={0.74} height={0.74}>
                  <Face userId={members[at]} size="100%" />
                </svg>
              )}
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}

function cellEmsFor({ shape, width, height }: Box, cells: number): number {
  const bounds = boundsOf(shape.slice(0, cells));
  return Math.min(LARGEST_CELL_EMS, width / bounds.width, height / bounds.height);
}

function Asking({ match, view, leaders }: Omit<MatchProps, "act"> & { view: HiveView }): ReactNode {
  const { arrived = 0 } = view;
  const players = Math.max(match.players, arrived, 1);
  const cells = Math.min(players, MOST_CELLS);
  const isCheck = match.phase === "check";
  const waiting = match.lengthMs === null ? t("The host is reading the answers.") : t("Who thinks alike?");
  return (
    <div className={classes.asking} data-buzzing={isCheck}>
      <div>
        <header>
          <p>{kickerOf(view)}</p>
          <h2>
            <FitText>{view.category}</FitText>
          </h2>
        </header>
        <Comb
          cells={ROUND.slice(0, cells)}
          filled={Math.ceil((arrived * cells) / players)}
          cellEms={cellEmsFor(BOXES.asking, cells)}
        />
        <p>{isCheck ? waiting : t("Type what you think the others will type.")}</p>
      </div>
      {match.leaders.length > 0 && <aside aria-label={t("Standings")}>{leaders}</aside>}
    </div>
  );
}

interface TileProps {
  cluster: ShownCluster;
  result: Result;
  size: number;
  box: Box;
  /** Of the largest cluster in a box like this one, which sets the size of their cells. */
  most: number;
  names: Match["names"];
}

function Tile({
  cluster: { text, count, members, joined },
  result: { levels },
  size,
  box,
  most,
  names,
}: TileProps): ReactNode {
  const largest = levels.at(-1) ?? 1;
  const cellsFor = (answers: number): number => Math.ceil(answers * Math.min(1, MOST_CELLS / largest));
  const isComplete = count <= size;
  /** The cells of one level fill one after another. */
  function delayOf(cell: number): number {
    const level = levels.findIndex((each) => cellsFor(each) > cell);
    const [from, to] = [cellsFor(levels[level - 1] ?? 0), cellsFor(levels[level] ?? largest)];
    return (FILL_SECONDS * (cell - from)) / (to - from);
  }
  return (
    <li
      className={classes.tile}
      data-top={isComplete && count === largest && count > 1}
      data-alone={isComplete && count === 1}
    >
      <Comb
        cells={box.shape.slice(0, cellsFor(count))}
        filled={cellsFor(Math.min(count, size))}
        cellEms={cellEmsFor(box, cellsFor(most))}
        members={largest <= TUNING.shown.members && isComplete ? members : []}
        delayOf={delayOf}
      />
      <h3 key={String(isComplete)}>
        <FitText>{isComplete ? [text, ...joined].join(" + ") : "?"}</FitText>
      </h3>
      <p>
        {isComplete && (
          <>
            <bdi>
              {count > MOST_NAMED
                ? t("{count, plural, one {# player} other {# players}}", { count })
                : members.flatMap((each) => names[each] ?? []).join(", ")}
            </bdi>
            {count > 1 && <b key={count}>+{formatNumber((count - 1) * TUNING.points)}</b>}
          </>
        )}
      </p>
    </li>
  );
}

function Clusters({ match, view, result }: { match: Match; view: HiveView; result: Result }): ReactNode {
  const { clusters, more } = result;
  const { size, isDone } = useGrowth(match, result);
  const [largest = 0, second = 0] = clusters.map(({ count }) => count);
  const tiles =
    clusters.length <= FEW ? clusters : clusters.slice(0, MOST_TILES).filter(({ count }) => count > 1);
  const rest = clusters.slice(tiles.length);
  const hasLeader = largest > second && tiles.length > 3;
  const columns = tiles.length <= 3 ? tiles.length : Math.ceil((tiles.length - Number(hasLeader)) / 2);
  const isUnanimous = clusters.length === 1 && largest > 2;

  useEffect(() => void (size > 0 && playArrival(size)), [size]);
  useJingle(!isDone && size > 0 && "tally", size);
  useJingle(isDone && (largest < 2 ? "nobody" : isUnanimous ? "champion" : "winner"));
  // The host has joined two, or parted them.
  useJingle(
    match.phase === "reveal" && clusters.some(({ joined }) => joined.length > 0) && "lead",
    clusters.length + more,
  );

  return (
    <div className={classes.clusters}>
      <h2>
        <FitText>{view.category}</FitText>
      </h2>
      {clusters.length === 0 && (
        <p className={classes.none}>{t("Not a buzz. There is no answer to show.")}</p>
      )}
      {tiles.length > 0 && (
        <ol
          className={classes.tiles}
          data-rows={tiles.length > 3 ? 2 : 1}
          data-leader={hasLeader}
          style={{
            gridTemplateColumns: `${hasLeader ? "minmax(0, 1.7fr) " : ""}repeat(${columns}, minmax(0, 1fr))`,
          }}
        >
          {tiles.map((cluster, at) => (
            <Tile
              key={cluster.text}
              cluster={cluster}
              result={result}
              size={size}
              box={tiles.length <= 3 || (hasLeader && at === 0) ? BOXES.tall : BOXES.low}
              most={hasLeader && at > 0 ? second : largest}
              names={match.names}
            />
          ))}
        </ol>
      )}
      {rest.length > 0 && (
        <div className={classes.rest} data-grows={tiles.length === 0}>
          <FitText>
            {rest.map(({ text, count }, at) => (
              <bdi key={text} data-shown={size >= count} style={{ animationDelay: `${at * 0.03}s` }}>
                {text}
                {count > 1 && <b> ×{count}</b>}
              </bdi>
            ))}
            {more > 0 && <bdi data-shown={size > 0}>{t("and {count} more", { count: more })}</bdi>}
          </FitText>
        </div>
      )}
      {isDone && isUnanimous && <Confetti />}
    </div>
  );
}

export default function Screen({ match, leaders }: Omit<MatchProps, "act">): ReactNode {
  const view: HiveView = Object(match.view);
  const { phase, step, paused, ended } = match;
  useTune(phase === "ask" && !paused && !ended && "lobby");
  useJingle(!ended && (phase === "ask" ? "shuffle" : phase === "check" && "roll"), step);
  if (ended) return null;
  return view.result ? (
    <Clusters key={view.number} match={match} view={view} result={view.result} />
  ) : (
    <Asking key={view.number} match={match} view={view} leaders={leaders} />
  );
}
