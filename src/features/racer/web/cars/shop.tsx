import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import type { List } from "#platform/public/contract.ts";
import { Cards, t } from "#platform/public/ui.ts";
import type { ShopCarView, ShopQuery } from "../../contract.ts";
import { BuyButton } from "./buttons.tsx";
import { CarCard } from "./car-parts.tsx";

export const LOWEST_LEVELS = { page: 1, size: 100, by: "level", sort: "asc" } as const;

export function useShop(query: ShopQuery): UseQueryResult<List<ShopCarView>> {
  return useQuery({
    queryKey: ["racer", "shop", query],
    queryFn: () => call(api.GET("/shop/cars/all", { params: { query } })),
    placeholderData: keepPreviousData,
  });
}

export function ShopCards({ cars }: { cars: ShopCarView[] }): ReactNode {
  return (
    <Cards>
      {cars.map((car) => (
        <CarCard
          key={car.id}
          car={car}
          to={`/shop/cars/${car.id}`}
          label={t("Level {level}", { level: car.levelRequired })}
        >
          <BuyButton car={car} />
        </CarCard>
      ))}
    </Cards>
  );
}

export function useShopCar(id: string): UseQueryResult<ShopCarView> {
  return useQuery({
    queryKey: ["racer", "shop-car", id],
    queryFn: () => call(api.GET("/shop/cars/{id}", { params: { path: { id } } })),
  });
}
