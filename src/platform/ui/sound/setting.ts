import { useLocalStorage } from "@mantine/hooks";
import { useEffect } from "react";
import { setLoudness } from "./speaker.ts";

/** Monster Chase had sound first, and browsers hold the setting under its name. */
const KEYS = { volume: "pitstop.chase.volume", isOn: "pitstop.chase.sound" };

export interface SoundSetting {
  isOn: boolean;
  setOn(isOn: boolean): void;
  /** From 0 to 100. */
  volume: number;
  setVolume(volume: number): void;
}

/** The site's one sound setting. It also applies it: a page is silent until it uses this, `Volume` or `MuteButton`. */
export function useSoundSetting(): SoundSetting {
  const remembered = { getInitialValueInEffect: false };
  const [volume, setVolume] = useLocalStorage({ key: KEYS.volume, defaultValue: 60, ...remembered });
  const [isOn, setOn] = useLocalStorage({ key: KEYS.isOn, defaultValue: true, ...remembered });
  useEffect(() => setLoudness(isOn ? volume / 100 : 0), [isOn, volume]);
  return { isOn, setOn, volume, setVolume };
}
