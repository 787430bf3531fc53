import type { ButtonProps } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, Icon } from "#platform/public/ui.ts";
import type { OwnedCarView } from "../../contract.ts";
import { isBroken } from "../../rules/cars.ts";
import { useDriver, whyBusy } from "../driver/use-driver.ts";
import { useEntry } from "../queries.ts";

export function QuickRace({ cars, ...button }: { cars: OwnedCarView[] } & ButtonProps): ReactNode {
  const driver = useDriver().data;
  const race = useEntry(() => call(api.POST("/races/quick", { body: {} })));
  const whyNot = whyBusy(driver) || (cars.every(isBroken) && "You have no car that is fit to race.");
  return (
    <ActionButton size="lg" leftSection={<Icon name="flag" />} {...button} action={race} whyNot={whyNot}>
      Quick Race
    </ActionButton>
  );
}
