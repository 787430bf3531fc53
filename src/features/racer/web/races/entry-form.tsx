import { Alert, NativeSelect, Radio, SimpleGrid, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { ActionButton, currentLanguage, Trans, t } from "#platform/public/ui.ts";
import type { DriverView, MapView, OwnedCarView, RaceView } from "../../contract.ts";
import { isBroken } from "../../rules/cars.ts";
import { bestCarFor, damageFrom } from "../../rules/race.ts";
import { plainLapMs } from "../../rules/simulation.ts";
import { STYLES, type Style, TUNING } from "../../rules/tuning.ts";
import { RepairButton } from "../cars/buttons.tsx";
import { CarPicture, StatBars } from "../cars/car-parts.tsx";
import { FirstCars } from "../cars/first-cars.tsx";
import { useDriver, whyBusy } from "../driver/use-driver.ts";
import { useEntry } from "../queries.ts";
import classes from "../racer.module.css";

const STYLE_NOTES = {
  normal: msg("<b>Normal.</b> Steady; {damage} damage"),
  careful: msg("<b>Careful.</b> A little slower; {damage} damage"),
  aggressive: msg("<b>Aggressive.</b> Faster, but may spin in a corner; {damage} damage"),
};

export function DayLimit({ driver }: { driver: DriverView | undefined }): ReactNode {
  if (driver?.racesLeftToday !== 0) return null;
  return (
    <Alert color="navy" role="note">
      {t(
        "You have had today's {count} races that count. Any more today are for fun: they pay you nothing and do your car no damage.",
        { count: TUNING.racesThatCountPerDay },
      )}
    </Alert>
  );
}

interface EntryFormProps {
  map: MapView;
  cars: OwnedCarView[];
  /** Its drivers drive, so it has no styles. */
  isLive: boolean;
  action: string;
  send(choice: { car: string; style: Style }): Promise<RaceView>;
}

/** The choice of car and style, for a new race or for joining one. */
export function EntryForm({ map, cars, isLive, action, send }: EntryFormProps): ReactNode {
  const driver = useDriver().data;
  const [model, setModel] = useState(useSearchParams()[0].get("car"));
  const [style, setStyle] = useState<Style>("normal");
  const car = cars.find((each) => each.model === model) ?? bestCarFor(map, cars) ?? cars[0];
  const enter = useEntry(() => send({ car: car?.model ?? "", style }));
  if (!car) return <FirstCars />;
  const options = cars.map((each) => ({
    value: each.model,
    label: isBroken(each)
      ? t("{model} (broken)", { model: each.model })
      : isLive
        ? each.model
        : t("{model} (a lap in {seconds} s)", {
            model: each.model,
            seconds: (plainLapMs(each, map) / 1000).toLocaleString(currentLanguage(), {
              minimumFractionDigits: 1,
              maximumFractionDigits: 1,
            }),
          }),
  }));
  const isLocked = driver !== undefined && driver.level < map.levelRequired;
  const whyNot =
    whyBusy(driver) ||
    (isLocked && t("This map opens at level {level}.", { level: map.levelRequired })) ||
    (isBroken(car) && t("Repair this car first."));
  return (
    <Stack>
      <NativeSelect
        label={t("Car")}
        size="md"
        data={options}
        value={car.model}
        onChange={({ target }) => setModel(target.value)}
      />
      <SimpleGrid cols={2} style={{ alignItems: "center" }}>
        <div className={classes.framed}>
          <CarPicture car={car} />
        </div>
        <StatBars car={{ ...car, caps: undefined }} />
      </SimpleGrid>
      <RepairButton car={car} />
      {!isLive && (
        <Radio.Group label={t("Style")} size="md" value={style}>
          <Stack gap={6} mt={4}>
            {STYLES.map((each) => (
              <Radio
                key={each}
                value={each}
                onChange={() => setStyle(each)}
                label={
                  <Trans
                    id={STYLE_NOTES[each]}
                    values={{ damage: Math.min(damageFrom(map, each), TUNING.brokenAt - car.damage) }}
                    components={{ b: <Text span fw={800} /> }}
                  />
                }
              />
            ))}
          </Stack>
        </Radio.Group>
      )}
      <DayLimit driver={driver} />
      <ActionButton action={enter} size="md" whyNot={whyNot}>
        {action}
      </ActionButton>
    </Stack>
  );
}
