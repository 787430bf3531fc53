// Choosing a ready-made playlist by who plays, and for how long.

import { SegmentedControl, Stack, Text } from "@mantine/core";
import { type ReactNode, useId, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, t } from "#platform/public/ui.ts";
import type { FormatView } from "../../contests/contract.ts";
import { Face } from "../../parties/web/face.tsx";
import type { Plan, Preset } from "../contract.ts";
import { AUDIENCES, type Audience, PRESET_MINUTES } from "../rules/limits.ts";
import { GamePicture } from "./game-picture.tsx";
import classes from "./playlists.module.css";
import { usePresets } from "./queries.ts";
import { lengthInWords } from "./words.ts";

const AUDIENCE_CARDS: Record<Audience, { name: string; text: string; faces: string[] }> = {
  colleagues: {
    name: msg("Colleagues"),
    text: msg("Easy to pick up, with plenty to laugh about. It suits friends and family too."),
    faces: ["kettle", "monday", "stapler"],
  },
  class: {
    name: msg("A class"),
    text: msg(
      "Everyone is given a friendly name, only the top five are shown, and nobody is asked to sign up.",
    ),
    faces: ["crayon", "satchel", "recess"],
  },
  gamers: {
    name: msg("Gamers"),
    text: msg("More racing and more monsters, for quick thumbs."),
    faces: ["combo", "respawn", "joystick"],
  },
};

interface PresetsProps {
  formats: FormatView[];
  players: number;
  /** Whom the party is set up for so far. */
  audience: Audience;
  apply(plan: Plan): Promise<unknown>;
}

function Preview({ preset, apply }: Pick<PresetsProps, "apply"> & { preset: Preset }): ReactNode {
  const use = useAction({ mutationFn: () => apply(preset) });
  const { rounds, seconds } = preset;
  return (
    <>
      <ol className={classes.preview} aria-label={t("Its games")}>
        {rounds.map((round, at) => (
          <li key={at}>
            <GamePicture {...round} />
            {t(round.title)}
          </li>
        ))}
      </ol>
      <ActionButton
        action={use}
        size="lg"
        px="xs"
        whyNot={rounds.length === 0 && t("None of this site's games can be played by this room.")}
      >
        {t("Use these games")}
        {rounds.length > 0 && ` (${lengthInWords(seconds)})`}
      </ActionButton>
    </>
  );
}

export function Presets({ formats, players, audience: first, apply }: PresetsProps): ReactNode {
  const [audience, setAudience] = useState(first);
  const [minutes, setMinutes] = useState<number>(PRESET_MINUTES[0]);
  const group = useId();
  return (
    <Stack gap="sm">
      <fieldset className={classes.audiences} aria-label={t("Who is playing")}>
        {AUDIENCES.map((each) => (
          <label key={each} data-chosen={each === audience}>
            <input type="radio" name={group} checked={each === audience} onChange={() => setAudience(each)} />
            <span className={classes.faces}>
              {AUDIENCE_CARDS[each].faces.map((seed, at) => (
                <Face
                  key={seed}
                  userId={seed}
                  size={at === 1 ? "clamp(34px, 5vw, 58px)" : "clamp(24px, 3.5vw, 40px)"}
                />
              ))}
            </span>
            <b>{t(AUDIENCE_CARDS[each].name)}</b>
          </label>
        ))}
      </fieldset>
      <Text c="dimmed" ta="center" aria-live="polite">
        {t(AUDIENCE_CARDS[audience].text)}
      </Text>
      <SegmentedControl
        aria-label={t("duration|Length")}
        size="md"
        radius="xl"
        color="navy"
        fullWidth
        data={PRESET_MINUTES.map((each) => ({ value: String(each), label: lengthInWords(each * 60) }))}
        value={String(minutes)}
        onChange={(value) => setMinutes(Number(value))}
      />
      <Loaded query={usePresets(formats, players)}>
        {({ items }) => {
          const preset = items.find((each) => each.audience === audience && each.minutes === minutes);
          return preset && <Preview preset={preset} apply={apply} />;
        }}
      </Loaded>
    </Stack>
  );
}
