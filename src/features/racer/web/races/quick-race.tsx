import { Button, type ButtonProps } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call, isOwn, ownership } from "#platform/public/client.ts";
import { ActionButton, Icon, t } from "#platform/public/ui.ts";
import type { OwnedCarView, RaceView } from "../../contract.ts";
import { isBroken } from "../../rules/cars.ts";
import { useDriver, whyBusy } from "../driver/use-driver.ts";
import { useEntry } from "../queries.ts";
import { openRaces } from "./open-races.ts";

interface QuickRaceProps extends ButtonProps {
  cars: OwnedCarView[];
}

function useWhyNot(cars: OwnedCarView[]): string | false {
  return whyBusy(useDriver().data) || (cars.every(isBroken) && t("You have no car that is fit to race."));
}

async function startRace(car: string | undefined): Promise<RaceView> {
  const race = await call(api.POST("/races/driven", { body: { car } }));
  // A driver has one race at a time, so any earlier one is over.
  for (const run of openRaces.all()) if (isOwn(run) && run.id !== race.id) openRaces.remove(run.id);
  if (!openRaces.find(race.id))
    openRaces.save({ id: race.id, inputs: [], startedAt: Date.now(), ...ownership() });
  return race;
}

/** With one car it is in that car, and with several in the best for the map. */
export function QuickRace({ cars, children, ...button }: QuickRaceProps): ReactNode {
  const [waitingIn, whyNot] = [useDriver().data?.waitingIn, useWhyNot(cars)];
  const race = useEntry(() => startRace(cars.length === 1 ? cars[0]?.model : undefined));
  const look = { size: "lg", leftSection: <Icon name="flag" />, ...button };
  if (waitingIn?.isRunning && race.isIdle)
    return (
      <Button {...look} component={Link} to={`/races/${waitingIn.raceId}`}>
        {t("Back to your race")}
      </Button>
    );
  return (
    <ActionButton {...look} action={race} whyNot={race.isIdle && whyNot}>
      {children ?? t("Quick Race")}
    </ActionButton>
  );
}

export function LetDriverRace({ cars, ...button }: QuickRaceProps): ReactNode {
  const race = useEntry(() => call(api.POST("/races/quick", { body: {} })));
  return (
    <ActionButton size="lg" variant="default" {...button} action={race} whyNot={useWhyNot(cars)}>
      {t("Let my driver race")}
    </ActionButton>
  );
}
