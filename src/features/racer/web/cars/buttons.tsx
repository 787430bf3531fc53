import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, formatMoney, Icon } from "#platform/public/ui.ts";
import type { OwnedCarView, ShopCarView } from "../../contract.ts";
import { useDriver, whyTooDear } from "../driver/use-driver.ts";
import { garagePath, useRacerAction } from "../queries.ts";

export function BuyButton({ car }: { car: ShopCarView }): ReactNode {
  const driver = useDriver().data;
  const buy = useRacerAction(() =>
    call(api.POST("/shop/cars/{id}/buy", { params: { path: { id: car.id } } })),
  );
  if (car.owned) {
    return (
      <Button
        component={Link}
        to={garagePath(car.model)}
        variant="default"
        leftSection={<Icon name="check" />}
      >
        In your garage
      </Button>
    );
  }
  return (
    <ActionButton
      action={buy}
      leftSection={car.locked && <Icon name="lock" size={16} />}
      whyNot={car.locked ? `Unlocks at level ${car.levelRequired}.` : whyTooDear(driver, car.price)}
    >
      Buy for {formatMoney(car.price)}
    </ActionButton>
  );
}

export function RepairButton({ car }: { car: OwnedCarView }): ReactNode {
  const driver = useDriver().data;
  const repair = useRacerAction(() =>
    call(api.PUT("/profile/cars/{model}/repair", { params: { path: { model: car.model } } })),
  );
  if (car.damage === 0) return null;
  return (
    <ActionButton
      action={repair}
      variant="default"
      leftSection={<Icon name="wrench" size={18} />}
      whyNot={whyTooDear(driver, car.repairCost)}
    >
      Repair for {formatMoney(car.repairCost)}
    </ActionButton>
  );
}
