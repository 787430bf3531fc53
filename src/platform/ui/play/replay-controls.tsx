import { ActionIcon, Group, SegmentedControl, Slider, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatSeconds } from "../format.ts";
import { Icon } from "../icon.tsx";
import { Volume } from "../sound/volume.tsx";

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

export function ReplayControls({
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
    ? (["Watch again", "again"] as const)
    : isPaused
      ? (["Play", "play"] as const)
      : (["Pause", "pause"] as const);
  return (
    <Group>
      <Group wrap="nowrap" flex="1 1 320px">
        <ActionIcon size={42} aria-label={label} onClick={toggle}>
          <Icon name={icon} />
        </ActionIcon>
        <Slider
          flex={1}
          thumbLabel="Time"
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
        aria-label="Speed"
        value={String(speed)}
        onChange={(value) => onSpeed(Number(value))}
        data={SPEEDS.map((each) => ({ value: String(each), label: `${each}×` }))}
      />
      <Volume />
    </Group>
  );
}
