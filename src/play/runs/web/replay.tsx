import { ActionIcon, Group, SegmentedControl, Slider, Text } from "@mantine/core";
import { useReducedMotion } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { FixedStep } from "#kernel/fixed-step.ts";
import { formatNumber, formatSeconds, Icon, t, useNow, Volume } from "#platform/public/ui.ts";
import { type Frame, useCanvas, type View } from "./canvas.ts";
import classes from "./play.module.css";

/** Faster than this, the sounds would be a din. */
const FASTEST_HEARD = 2;
const SLIDER_EVERY_MS = 200;
const SPEEDS = [0.5, 1, 2, 4, 8];

interface ReplayControlsProps {
  /** In seconds, both. */
  at: number;
  length: number;
  isPaused: boolean;
  speed: number;
  onSeek(second: number): void;
  onPause(isPaused: boolean): void;
  onSpeed(speed: number): void;
}

function ReplayControls({
  at,
  length,
  isPaused,
  speed,
  onSeek,
  onPause,
  onSpeed,
}: ReplayControlsProps): ReactNode {
  const hasEnded = at >= length;

  function toggle(): void {
    if (hasEnded) onSeek(0);
    onPause(!hasEnded && !isPaused);
  }

  const [label, icon] = hasEnded
    ? ([t("Watch again"), "again"] as const)
    : isPaused
      ? ([t("playback|Play"), "play"] as const)
      : ([t("verb|Pause"), "pause"] as const);
  return (
    <Group>
      <Group wrap="nowrap" flex="1 1 320px">
        <ActionIcon size={42} aria-label={label} onClick={toggle}>
          <Icon name={icon} />
        </ActionIcon>
        <Slider
          flex={1}
          thumbLabel={t("Time")}
          label={null}
          max={Math.ceil(length)}
          value={at}
          onChange={onSeek}
        />
        <Text fw={700} miw={84} ta="right">
          {formatSeconds(Math.floor(at))} / {formatSeconds(Math.floor(length))}
        </Text>
      </Group>
      <SegmentedControl
        aria-label={t("Speed")}
        value={String(speed)}
        onChange={(value) => onSpeed(Number(value))}
        data={SPEEDS.map((each) => ({ value: String(each), label: `${formatNumber(each)}×` }))}
      />
      <Volume />
    </Group>
  );
}

/** A place in what was recorded, in ticks. A `Recording` is one. */
export interface Playback {
  readonly tick: number;
  readonly length: number;
  forward(): void;
  /** Gives whether it has arrived. Until then it is called in each frame. */
  seek(tick: number): boolean;
}

/** Its `milliseconds` are the game's: none in a pause, and more at a higher speed. */
export interface GameFrame extends Frame {
  /** How far it is from the tick before to this one, from 0 to 1. */
  blend: number;
  isHeard: boolean;
}

export interface ReplayView extends View {
  afterTick?(isHeard: boolean): void;
  draw(frame: GameFrame): void;
  /** After a jump in time. */
  reset(): void;
}

interface ReplayProps<Opened> {
  playback: Playback;
  ticksPerSecond: number;
  label: string;
  className?: string;
  open(canvas: HTMLCanvasElement): Opened;
  /** Over the canvas. It is drawn five times a second. */
  children?(view: Opened | undefined): ReactNode;
}

/** Plays a recorded game on a canvas. With reduced motion it begins paused. Another game needs another `key`. */
export function Replay<Opened extends ReplayView>({
  playback,
  ticksPerSecond,
  label,
  className = "",
  open,
  children,
}: ReplayProps<Opened>): ReactNode {
  const [clock] = useState(() => new FixedStep(ticksPerSecond));
  const [isPaused, setPaused] = useState(useReducedMotion(undefined, { getInitialValueInEffect: false }));
  const [speed, setSpeed] = useState(1);
  /** The tick that it is on its way to. */
  const [sought, setSought] = useState<number>();
  useNow(SLIDER_EVERY_MS);

  const { canvas, view } = useCanvas(open, (opened, frame) => {
    if (sought !== undefined) {
      if (!playback.seek(sought)) return;
      opened.reset();
      setSought((latest) => (latest === sought ? undefined : latest));
    }
    const isPlaying = !isPaused && sought === undefined && playback.tick < playback.length;
    const isHeard = isPlaying && speed <= FASTEST_HEARD;
    function tick(): void {
      if (playback.tick >= playback.length) return;
      playback.forward();
      opened.afterTick?.(isHeard);
    }
    if (isPlaying) clock.pass(frame.milliseconds, tick, speed);
    const milliseconds = isPaused ? 0 : frame.milliseconds * speed;
    opened.draw({ ...frame, milliseconds, blend: isPlaying ? clock.blend : 1, isHeard });
  });

  return (
    <>
      <div className={`${classes.replay} ${className}`} aria-busy={sought !== undefined}>
        <canvas ref={canvas} role="img" aria-label={label} />
        {children?.(view)}
      </div>
      <ReplayControls
        at={(sought ?? playback.tick) / ticksPerSecond}
        length={playback.length / ticksPerSecond}
        isPaused={isPaused}
        speed={speed}
        onSeek={(second) => setSought(Math.min(playback.length, Math.round(second * ticksPerSecond)))}
        onPause={setPaused}
        onSpeed={setSpeed}
      />
    </>
  );
}
