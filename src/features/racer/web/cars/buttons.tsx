import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { formatMoney, Icon, t } from "#platform/public/ui.ts";
import type { OwnedCarView, ShopCarView } from "../../contract.ts";
import { useDriver, whyTooDear } from "../driver/use-driver.ts";
import { garagePath } from "../queries.ts";
import { PriceButton } from "./price-button.tsx";

export function BuyButton({ car }: { car: ShopCarView }): ReactNode {
  const driver = useDriver().data;
  if (car.owned) {
    return (
      <Button
        component={Link}
        to={garagePath(car.model)}
        variant="default"
        leftSection={<Icon name="check" />}
      >
        {t("In your garage")}
      </Button>
    );
  }
  return (
    <PriceButton
      label={t("Buy for {price}", { price: formatMoney(car.price) })}
      price={car.price}
      send={(price) =>
        call(api.POST("/shop/cars/{id}/buy", { params: { path: { id: car.id } }, body: { price } }))
      }
      leftSection={car.locked && <Icon name="lock" size={16} />}
      whyNot={
        car.locked
          ? t("Unlocks at level {level}.", { level: car.levelRequired })
          : whyTooDear(driver, car.price)
      }
    />
  );
}

export function RepairButton({ car }: { car: OwnedCarView }): ReactNode {
  const driver = useDriver().data;
  if (car.damage === 0) return null;
  return (
    <PriceButton
      label={t("Repair for {price}", { price: formatMoney(car.repairCost) })}
      price={car.repairCost}
      send={(price) =>
        call(
          api.PUT("/profile/cars/{model}/repair", {
            params: { path: { model: car.model } },
            body: { price },
          }),
        )
      }
      variant="default"
      leftSection={<Icon name="wrench" size={18} />}
      whyNot={whyTooDear(driver, car.repairCost)}
    />
  );
}
