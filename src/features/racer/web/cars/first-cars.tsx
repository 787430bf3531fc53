import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Empty, formatMoney, Loaded, t } from "#platform/public/ui.ts";
import { useDriver } from "../driver/use-driver.ts";
import { ShopCards, useShop } from "./shop.tsx";

const OFFERED = 4;

/** Sells the cheapest cars on the spot, to a driver who has none. */
export function FirstCars(): ReactNode {
  const money = useDriver().data?.money;
  const shop = useShop({ page: 1, size: 24, by: "price", sort: "asc" });
  return (
    <Loaded query={shop}>
      {({ items }) => {
        const cars = items.filter(({ locked }) => !locked).slice(0, OFFERED);
        return (
          <>
            <Text size="lg">
              {money === undefined
                ? t("You need a car.")
                : t("You need a car, and have {money}.", { money: formatMoney(money) })}{" "}
              {t("A strong engine wins on straights, good wheels win in corners.")}
            </Text>
            <ShopCards cars={cars} />
            {money !== undefined && cars.every(({ price }) => price > money) && (
              <Empty action={t("Find a job")} to="/jobs/all">
                {t("Nothing here is within your means yet.")}
              </Empty>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
