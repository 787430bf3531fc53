import { SimpleGrid, Stack, Switch } from "@mantine/core";
import type { ReactNode } from "react";
import { useSoundSetting } from "#platform/public/client.ts";
import { Problem } from "#platform/public/ui.ts";
import { SUITS } from "../rules/cards.ts";
import { BACKS, CLOTHS } from "../rules/table-settings.ts";
import { CardFace } from "./cards/face.tsx";
import classes from "./settings.module.css";
import { useChangeSettings, useSettings } from "./settings.ts";
import table from "./table/table.module.css";

const SWITCHES = [
  ["oneTap", "One tap plays a card", "It goes to its best place. Drag it to choose another."],
  ["autoPlay", "Safe cards go up by themselves", "Once no other card could need them."],
  ["fourColours", "Four-colour deck", "Orange diamonds and blue clubs."],
  ["largeFaces", "Large faces", "Easier to read on a phone."],
  ["leftHanded", "Left-handed layout", "The draw pile, the cells and the stacks change sides."],
] as const;

interface SwatchesProps<Name> {
  legend: string;
  names: readonly Name[];
  chosen: Name;
  onChoose(name: Name): void;
  children(name: Name): ReactNode;
}

function Swatches<Name extends string>(props: SwatchesProps<Name>): ReactNode {
  const { legend, names, chosen, onChoose, children } = props;
  return (
    <fieldset className={classes.swatches}>
      <legend>{legend}</legend>
      {names.map((name) => (
        <label key={name}>
          <input type="radio" name={legend} checked={name === chosen} onChange={() => onChoose(name)} />
          {children(name)}
          {name}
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
            label={label}
            description={description}
            checked={settings[name]}
            onChange={() => change({ [name]: !settings[name] })}
          />
        ))}
        <Switch label="Sounds" checked={hasSound} onChange={toggleSound} />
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
          legend="Card backs"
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
          legend="Cloth"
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
