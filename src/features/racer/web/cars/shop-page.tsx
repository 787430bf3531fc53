import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useUser } from "#platform/public/client.ts";
import { Empty, Loaded, mayActAs, OrderSelect, onlyFor, Pager, useListAddress } from "#platform/public/ui.ts";
import { NextUnlock } from "../driver/progress.tsx";
import { RacerPage } from "../racer-page.tsx";
import { ShopCards, useShop } from "./shop.tsx";

const ORDERS = [
  { label: "Model, Z to A", by: "model", sort: "desc" },
  { label: "Model, A to Z", by: "model", sort: "asc" },
  { label: "Cheapest first", by: "price", sort: "asc" },
  { label: "Dearest first", by: "price", sort: "desc" },
  { label: "Lowest level first", by: "level", sort: "asc" },
  { label: "Highest level first", by: "level", sort: "desc" },
] as const;

function ShopPage(): ReactNode {
  const address = useListAddress(ORDERS, 12);
  const shop = useShop(address.query);
  const tools = (
    <Group>
      <OrderSelect address={address} />
      {mayActAs(useUser(), "moderator") && (
        <Button component={Link} to="/shop/cars/add" size="md">
          Add a car
        </Button>
      )}
    </Group>
  );
  return (
    <RacerPage title="Shop" lead={<NextUnlock />} aside={tools}>
      <Loaded query={shop}>
        {(list) => (
          <>
            {list.total === 0 && (
              <Empty action="Back to the paddock" to="/racer">
                The shop is empty. A moderator can add cars.
              </Empty>
            )}
            <ShopCards cars={list.items} />
            <Pager list={list} onChange={address.turnTo} />
          </>
        )}
      </Loaded>
    </RacerPage>
  );
}

export default onlyFor("user", ShopPage);
