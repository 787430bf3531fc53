import { Button } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call } from "#platform/public/client.ts";
import { Cards, Empty, Loaded, OrderSelect, Pager, t, useListAddress } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { garagePath } from "../queries.ts";
import { RacerPage, SHOP } from "../racer-page.tsx";
import { RepairButton } from "./buttons.tsx";
import { CarCard } from "./car-parts.tsx";

const ORDERS = [
  { label: msg("Newest first"), by: "date", sort: "desc" },
  { label: msg("Dearest first"), by: "price", sort: "desc" },
  { label: msg("Model, A to Z"), by: "model", sort: "asc" },
] as const;

function GaragePage(): ReactNode {
  const address = useListAddress(ORDERS, 12);
  const { query } = address;
  const garage = useQuery({
    queryKey: ["racer", "garage", query],
    queryFn: () => call(api.GET("/profile/cars", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <RacerPage
      title={t("Garage")}
      lead={t("Damage slows a car, and at 100 it is broken.")}
      aside={<OrderSelect address={address} />}
    >
      <Loaded query={garage}>
        {(list) => (
          <>
            {list.total === 0 && (
              <Empty action={t("Buy your first car")} to={SHOP}>
                {t("Nothing in here but an oil stain.")}
              </Empty>
            )}
            <Cards>
              {list.items.map((car) => (
                <CarCard key={car.model} car={car} to={garagePath(car.model)}>
                  <Button component={Link} to={garagePath(car.model)} variant="default">
                    {t("Upgrade or sell")}
                  </Button>
                  <RepairButton car={car} />
                </CarCard>
              ))}
            </Cards>
            <Pager list={list} onChange={address.turnTo} />
          </>
        )}
      </Loaded>
    </RacerPage>
  );
}

export default onlyFor("user", GaragePage);
