// A drawing on the page: still, or stroke by stroke. Each is a square that fills the width of its box.

import { useElementSize } from "@mantine/hooks";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { t, useNow, useTimed } from "#platform/public/ui.ts";
import { elapsedMs, type MatchProps, useAttachment } from "#play/public/client.ts";
import { countPoints, firstPoints } from "../rules/drawing.ts";
import type { Stage } from "../rules/view.ts";
import { createPainter, paintStill } from "./ink.ts";
import classes from "./paper.module.css";

type Match = MatchProps["match"];

const MOST_PIXELS = 1200;

interface PaperProps {
  /** Undefined while it is on its way. */
  drawing: string | undefined;
  label: string;
  /** It changes many times a second. */
  isGrowing?: boolean;
}

export function Paper({ drawing, label, isGrowing }: PaperProps): ReactNode {
  const { ref: box, width } = useElementSize<HTMLSpanElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const paint = useRef<(drawing: string) => void>(undefined);
  const pixels = Math.min(MOST_PIXELS, Math.round(width * Math.min(2, devicePixelRatio)));
  useLayoutEffect(() => {
    const sheet = canvas.current;
    if (sheet && pixels > 0)
      paint.current = isGrowing ? createPainter(sheet, pixels) : (still) => paintStill(sheet, still, pixels);
  }, [pixels, isGrowing]);
  useLayoutEffect(() => paint.current?.(drawing ?? ""), [drawing, pixels, isGrowing]);
  return (
    <span ref={box} className={classes.paper} role="img" aria-label={label} aria-busy={drawing === undefined}>
      <canvas ref={canvas} />
    </span>
  );
}

function useDrawing({ id: matchId }: Match, id: number): string | undefined {
  return useAttachment<string>(matchId, `drawing-${id}`);
}

interface DrawnProps {
  match: Match;
  id: number;
  label: string;
}

export function Still({ match, id, label }: DrawnProps): ReactNode {
  return <Paper drawing={useDrawing(match, id)} label={label} />;
}

function shareOf(drawing: string | undefined, share: number): string | undefined {
  return drawing && firstPoints(drawing, countPoints(drawing) * share);
}

/** By the match's clock, so the screen and every phone show the same moment. */
export function Replay({ match, stage }: { match: Match; stage: Stage }): ReactNode {
  const drawing = useDrawing(match, stage.id);
  const shareAt = (now: number): number =>
    stage.result ? 1 : Math.min(1, elapsedMs(match, now) / stage.replayMs);
  const isMoving = useTimed((now) => Number(!match.paused && shareAt(now) < 1));
  useNow(isMoving ? 0 : 60_000);
  const label = stage.result
    ? t("A drawing of: {word}", { word: stage.result.word })
    : t("The drawing to guess");
  return <Paper drawing={shareOf(drawing, shareAt(Date.now()))} label={label} isGrowing />;
}

const LOOP = { drawMs: 2500, holdMs: 3000, frameMs: 80 };

/** Whole, and then quickly from its first stroke, over and over. A replay also shows what was painted over or erased. */
export function Loop({ drawing, label }: Omit<PaperProps, "isGrowing">): ReactNode {
  const { drawMs, holdMs, frameMs } = LOOP;
  const start = useRef(Date.now() - drawMs).current;
  const ms = useTimed((now) =>
    Math.min(drawMs, frameMs * Math.ceil(((now - start) % (drawMs + holdMs)) / frameMs)),
  );
  return <Paper drawing={shareOf(drawing, ms / drawMs)} label={label} isGrowing />;
}

export function Preview({ match, id, label }: DrawnProps): ReactNode {
  const drawing = useDrawing(match, id);
  return drawing ? <Loop drawing={drawing} label={label} /> : <Paper drawing={drawing} label={label} />;
}
