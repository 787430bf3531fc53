import { SimpleGrid, Stack, Switch } from "@mantine/core";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { useSoundSetting } from "#platform/public/client.ts";
import { Problem, t } from "#platform/public/ui.ts";
import { SUITS } from "../rules/cards.ts";
import { BACKS, CLOTHS } from "../rules/table-settings.ts";
import { CardFace } from "./cards/face.tsx";
import classes from "./settings.module.css";
import { useChangeSettings, useSettings } from "./settings.ts";
import table from "./table/table.module.css";

const SWITCHES = [
  ["oneTap", msg("One tap plays a card"), msg("It goes to its best place. Drag it to choose another.")],
  ["autoPlay", msg("Safe cards go up by themselves"), msg("Once no other card could need them.")],
  ["fourColours", msg("Four-colour deck"), msg("Orange diamonds and blue clubs.")],
  ["largeFaces", msg("Large faces"), msg("Easier to read on a phone.")],
  ["leftHanded", msg("Left-handed layout"), msg("The draw pile, the cells and the stacks change sides.")],
] as const;

const LOOKS = {
  classic: msg("look|classic"),
  chequered: msg("chequered"),
  crimson: msg("crimson"),
  sunset: msg("sunset"),
  green: msg("green"),
  blue: msg("blue"),
  burgundy: msg("burgundy"),
  slate: msg("slate"),
};

interface SwatchesProps<Name> {
  legend: string;
  names: readonly Name[];
  chosen: Name;
  onChoose(name: Name): void;
  children(name: Name): ReactNode;
}

function Swatches<Name extends keyof typeof LOOKS>(props: SwatchesProps<Name>): ReactNode {
  const { legend, names, chosen, onChoose, children } = props;
  return (
    <fieldset className={classes.swatches}>
      <legend>{legend}</legend>
      {names.map((name) => (
        <label key={name}>
          <input type="radio" name={legend} checked={name === chosen} onChange={() => onChoose(name)} />
          {children(name)}
          {t(LOOKS[name])}
        </label>
      ))}
    </fieldset>
  );
}

export function SettingsPanel(): ReactNode {
  const settings = useSettings();
  const [change, error] = useChangeSettings();
  const speaker = useSoundSetting();
  const hasSound = settings.sound && speaker.isOn;
  function toggleSound(): void {
    if (!hasSound) speaker.setOn(true);
    change({ sound: !hasSound });
  }
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
      <Stack gap="sm">
        {SWITCHES.map(([name, label, description]) => (
          <Switch
            key={name}
            label={t(label)}
            description={t(description)}
            checked={settings[name]}
            onChange={() => change({ [name]: !settings[name] })}
          />
        ))}
        <Switch label={t("Sounds")} checked={hasSound} onChange={toggleSound} />
        <Problem error={error} />
      </Stack>
      <Stack gap="sm">
        <div
          className={`${classes.sample} ${table.felt}`}
          data-cloth={settings.cloth}
          data-four-colours={settings.fourColours || undefined}
        >
          {SUITS.map((suit) => (
            <svg key={suit} viewBox="0 0 100 140" aria-hidden="true">
              <CardFace suit={suit} value={7} faces={settings.largeFaces ? "large" : "full"} />
            </svg>
          ))}
        </div>
        <Swatches
          legend={t("Card backs")}
          names={BACKS}
          chosen={settings.back}
          onChoose={(back) => change({ back })}
        >
          {(back) => (
            <span data-back={back}>
              <span className={table.back} />
            </span>
          )}
        </Swatches>
        <Swatches
          legend={t("Cloth")}
          names={CLOTHS}
          chosen={settings.cloth}
          onChoose={(cloth) => change({ cloth })}
        >
          {(cloth) => <span className={table.felt} data-cloth={cloth} />}
        </Swatches>
      </Stack>
    </SimpleGrid>
  );
}
