import { Group, Slider, Switch, Text } from "@mantine/core";
import { useLocalStorage, useOs } from "@mantine/hooks";
import { type ReactNode, useEffect } from "react";
import type { TuneName } from "./music.ts";
import { playTune, setLoudness } from "./speaker.ts";

/** It also applies the saved volume, so every page with sound must render it. */
export function Volume(): ReactNode {
  const remembered = { getInitialValueInEffect: false };
  const [volume, setVolume] = useLocalStorage({
    key: "pitstop.chase.volume",
    defaultValue: 60,
    ...remembered,
  });
  const [isOn, setOn] = useLocalStorage({ key: "pitstop.chase.sound", defaultValue: true, ...remembered });
  useEffect(() => setLoudness(isOn ? volume / 100 : 0), [isOn, volume]);
  // A page cannot tell how the switch is set.
  const hasSilentSwitch = useOs() === "ios";
  return (
    <div>
      <Group wrap="nowrap" miw={200}>
        <Switch label="Sound" checked={isOn} onChange={() => setOn(!isOn)} miw={96} />
        <Slider flex={1} thumbLabel="Volume" label={null} step={5} value={volume} onChange={setVolume} />
      </Group>
      {isOn && hasSilentSwitch && (
        <Text size="xs" mt={4}>
          No sound? Silent mode mutes the game.
        </Text>
      )}
    </div>
  );
}

export function useTune(name: TuneName | undefined): void {
  useEffect(() => (name ? playTune(name) : undefined), [name]);
}
