import { Alert, NativeSelect, Radio, SimpleGrid, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { ActionButton } from "#platform/public/ui.ts";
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
  normal: "Steady",
  careful: "A little slower",
  aggressive: "Faster, but may spin in a corner",
};

export function DayLimit({ driver }: { driver: DriverView | undefined }): ReactNode {
  if (driver?.racesLeftToday !== 0) return null;
  return (
    <Alert color="navy" role="note">
      You have had today's {TUNING.racesThatCountPerDay} races that count. Any more today are for fun: they
      pay you nothing and do your car no damage.
    </Alert>
  );
}

interface EntryFormProps {
  map: MapView;
  cars: OwnedCarView[];
  action: string;
  send(choice: { car: string; style: Style }): Promise<RaceView>;
}

/** The choice of car and style, for a new race or for joining one. */
export function EntryForm({ map, cars, action, send }: EntryFormProps): ReactNode {
  const driver = useDriver().data;
  const [model, setModel] = useState(useSearchParams()[0].get("car"));
  const [style, setStyle] = useState<Style>("normal");
  const car = cars.find((each) => each.model === model) ?? bestCarFor(map, cars) ?? cars[0];
  const enter = useEntry(() => send({ car: car?.model ?? "", style }));
  if (!car) return <FirstCars />;
  const options = cars.map((each) => ({
    value: each.model,
    label: `${each.model} (${isBroken(each) ? "broken" : `a lap in ${(plainLapMs(each, map) / 1000).toFixed(1)} s`})`,
  }));
  const isLocked = driver !== undefined && driver.level < map.levelRequired;
  const whyNot =
    whyBusy(driver) ||
    (isLocked && `This map opens at level ${map.levelRequired}.`) ||
    (isBroken(car) && "Repair this car first.");
  return (
    <Stack>
      <NativeSelect
        label="Car"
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
      <Radio.Group label="Style" size="md" value={style}>
        <Stack gap={6} mt={4}>
          {STYLES.map((each) => (
            <Radio
              key={each}
              value={each}
              onChange={() => setStyle(each)}
              label={
                <>
                  <Text span fw={800} tt="capitalize">
                    {each}.
                  </Text>{" "}
                  {STYLE_NOTES[each]}; {Math.min(damageFrom(map, each), TUNING.brokenAt - car.damage)} damage
                </>
              }
            />
          ))}
        </Stack>
      </Radio.Group>
      <DayLimit driver={driver} />
      <ActionButton action={enter} size="md" whyNot={whyNot}>
        {action}
      </ActionButton>
    </Stack>
  );
}
