import { Button, Group, NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { Empty, Loaded, OrderSelect, Pager, SearchField, t, useListAddress } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, onlyFor } from "#site/public/ui.ts";
import { NextUnlock } from "../driver/progress.tsx";
import { RacerPage, SHOP } from "../racer-page.tsx";
import { ShopCards, useShop } from "./shop.tsx";

const ORDERS = [
  { label: msg("Model, Z to A"), by: "model", sort: "desc" },
  { label: msg("Model, A to Z"), by: "model", sort: "asc" },
  { label: msg("Cheapest first"), by: "price", sort: "asc" },
  { label: msg("Dearest first"), by: "price", sort: "desc" },
  { label: msg("Lowest level first"), by: "level", sort: "asc" },
  { label: msg("Highest level first"), by: "level", sort: "desc" },
  { label: msg("Best engine first"), by: "engine", sort: "desc" },
  { label: msg("Best wheels first"), by: "wheels", sort: "desc" },
  { label: msg("Best turbo first"), by: "turbo", sort: "desc" },
] as const;

const FILTERS = [
  { label: msg("Unlocked"), value: "unlocked" },
  { label: msg("Within my means"), value: "affordable" },
] as const;

function ShopPage(): ReactNode {
  const address = useListAddress(ORDERS, 12);
  const [q, only] = [address.read("q"), FILTERS.find(({ value }) => value === address.read("only"))?.value];
  const shop = useShop({ ...address.query, q, only });
  const tools = (
    <Group gap="xs">
      <SearchField address={address} label={t("Find a model")} />
      <NativeSelect
        aria-label={t("verb|Show")}
        data={[
          { label: t("All cars"), value: "" },
          ...FILTERS.map(({ label, value }) => ({ label: t(label), value })),
        ]}
        value={only ?? ""}
        onChange={({ target }) => address.change({ only: target.value })}
      />
      <OrderSelect address={address} />
      {mayActAs(useUser(), "moderator") && (
        <Button component={Link} to="/shop/cars/add" size="md">
          {t("Add a car")}
        </Button>
      )}
    </Group>
  );
  return (
    <RacerPage title={t("Shop")} lead={<NextUnlock />} aside={tools}>
      <Loaded query={shop}>
        {(list) => (
          <>
            {list.total === 0 && (q || only) && (
              <Empty action={t("Show every car")} to={SHOP}>
                {t("No car in the shop fits that.")}
              </Empty>
            )}
            {list.total === 0 && !q && !only && (
              <Empty action={t("Back to the paddock")} to="/racer">
                {t("The shop is empty. A moderator can add cars.")}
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
