import { ActionIcon, type ActionIconProps, Group, Slider, Switch, Text } from "@mantine/core";
import { useOs } from "@mantine/hooks";
import type { ReactNode } from "react";
import { t } from "../../languages/current.ts";
import { useSoundSetting } from "./setting.ts";

export function Volume(): ReactNode {
  const { isOn, setOn, volume, setVolume } = useSoundSetting();
  // A page cannot tell how the switch is set.
  const hasSilentSwitch = useOs() === "ios";
  return (
    <div>
      <Group wrap="nowrap" miw={200}>
        <Switch label={t("Sound")} checked={isOn} onChange={() => setOn(!isOn)} miw={96} />
        <Slider flex={1} thumbLabel={t("Volume")} label={null} step={5} value={volume} onChange={setVolume} />
      </Group>
      {isOn && hasSilentSwitch && (
        <Text size="xs" mt={4}>
          {t("No sound? Silent mode mutes the game.")}
        </Text>
      )}
    </div>
  );
}

/** The switch alone, where there is no room for `Volume`. */
export function MuteButton(props: ActionIconProps): ReactNode {
  const { isOn, setOn } = useSoundSetting();
  return (
    <ActionIcon
      variant="default"
      size="lg"
      aria-label={t("Sound")}
      aria-pressed={isOn}
      onClick={() => setOn(!isOn)}
      {...props}
    >
      <svg aria-hidden="true" viewBox="0 0 24 24" width="60%" fill="none" stroke="currentColor">
        <path
          d={`M3 9h4l5-4v14l-5-4H3z${isOn ? "M16 9q2 3 0 6M19 6q4 6 0 12" : "M16 9l6 6M22 9l-6 6"}`}
          strokeWidth={2.2}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </svg>
    </ActionIcon>
  );
}
