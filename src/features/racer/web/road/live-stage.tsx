import { type ReactNode, useMemo, useState } from "react";
import { PAINT_NAMES, PAINTS } from "#art/cars/looks.ts";
import { clamp } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import { type Frame, type StageProps, useCanvas } from "#play/public/client.ts";
import { around, buildCourse } from "../../rules/driving/course.ts";
import type { Track } from "../../rules/driving/tracks.ts";
import { useScreenCars } from "../driving/live.ts";
import { useNamedTrack } from "../driving/named-track.ts";
import { createFieldView, type FieldCar, type FieldView } from "./field-view.ts";
import { type Bounds, boundsOf } from "./geometry.ts";

/** Slate is left out, since it is the colour of the road. */
const COLOURS = PAINT_NAMES.filter((paint) => paint !== "slate").map((paint) => PAINTS[paint]);
/** The paints are in the order of the rainbow, and the first few players should not get neighbours. */
const COLOURS_APART = 3;
/** With few players every car is large and named. In a crowd they shrink, and names go to the leaders. */
const STAGE = { margin: 24, few: 12, carSize: { few: 4, crowd: 2.3 }, leaders: 5 };
/** The rest of a crowd are named in turns, so that everyone finds their car on the wall. */
const TURNS = { players: 6, ms: 3000 };

type TrackView = FieldView & { bounds: Bounds };

/** The whole track with everyone's car. */
function Stage({
  track,
  players,
  rows,
  onPositions,
}: StageProps & { track: Pick<Track, "name" | "design"> }): ReactNode {
  const carsNow = useScreenCars({ players, onPositions });
  // Seats are only added, so that no car changes colour when someone comes or goes.
  const [seats] = useState(() => new Map<string, number>());
  const ranks = useMemo(() => new Map(rows.map((row, rank) => [row.userId, { ...row, rank }])), [rows]);

  function open(element: HTMLCanvasElement): TrackView {
    const course = buildCourse(track.design);
    return { ...createFieldView(element, course), bounds: boundsOf(course.points, STAGE.margin) };
  }

  function draw(view: TrackView, frame: Frame): void {
    for (const { userId } of players) if (!seats.has(userId)) seats.set(userId, seats.size);
    const rankOf = (userId: string): number => ranks.get(userId)?.rank ?? seats.size;
    const turn = Math.floor(Date.now() / TURNS.ms) % Math.ceil(seats.size / TURNS.players);
    const cars = carsNow()
      .sort((a, b) => rankOf(a.userId) - rankOf(b.userId))
      .map(({ userId, name, pose }, at): FieldCar => {
        const row = ranks.get(userId);
        const isProminent = row?.place === 1 && Boolean(row.result.timeMs);
        const seat = seats.get(userId) ?? 0;
        const isNamed =
          seats.size <= STAGE.few || at < STAGE.leaders || Math.floor(seat / TURNS.players) === turn;
        return {
          key: userId,
          pose,
          label: isNamed ? name : undefined,
          colour: around(COLOURS, seat * COLOURS_APART),
          isProminent,
        };
      });
    const { few, crowd } = STAGE.carSize;
    const carSize = clamp(few * Math.sqrt(STAGE.few / seats.size), crowd, few);
    const tags = { size: 10, least: 20 };
    view.draw({ ...frame, bounds: view.bounds, cars, carSize, tags });
  }
  const { canvas } = useCanvas(open, draw, track.design);

  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={t("Everyone's car on {track}", { track: track.name })}
      style={{ position: "absolute", width: "100%", height: "100%" }}
    />
  );
}

export default function LiveStage(props: StageProps): ReactNode {
  const track = useNamedTrack(String(props.options.track));
  return track && <Stage {...props} track={track} />;
}
