import { Button, Group, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Empty, Loaded, OrderSelect, Pager, SearchField, useListAddress } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, onlyFor } from "#site/public/ui.ts";
import { NextUnlock } from "../driver/progress.tsx";
import { RacerPage, SHOP } from "../racer-page.tsx";
import { ShopCards, useShop } from "./shop.tsx";

const ORDERS = [
  { label: "Model, Z to A", by: "model", sort: "desc" },
  { label: "Model, A to Z", by: "model", sort: "asc" },
  { label: "Cheapest first", by: "price", sort: "asc" },
  { label: "Dearest first", by: "price", sort: "desc" },
  { label: "Lowest level first", by: "level", sort: "asc" },
  { label: "Highest level first", by: "level", sort: "desc" },
  { label: "Best engine first", by: "engine", sort: "desc" },
  { label: "Best wheels first", by: "wheels", sort: "desc" },
  { label: "Best turbo first", by: "turbo", sort: "desc" },
] as const;

const FILTERS = [
  { label: "Unlocked", value: "unlocked" },
  { label: "Within my means", value: "affordable" },
] as const;

function ShopPage(): ReactNode {
  const address = useListAddress(ORDERS, 12);
  const [q, only] = [address.read("q"), FILTERS.find(({ value }) => value === address.read("only"))?.value];
  const shop = useShop({ ...address.query, q, only });
  const tools = (
    <Group gap="xs">
      <SearchField address={address} label="Find a model" />
      <NativeSelect
        aria-label="Show"
        data={[{ label: "All cars", value: "" }, ...FILTERS]}
        value={only ?? ""}
        onChange={({ target }) => address.change({ only: target.value })}
      />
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
            {list.total === 0 && (q || only) && (
              <Empty action="Show every car" to={SHOP}>
                No car in the shop fits that.
              </Empty>
            )}
            {list.total === 0 && !q && !only && (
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
