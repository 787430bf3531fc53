import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router";
import { api, call, useUser } from "#platform/public/client.ts";
import {
  ActionButton,
  Figures,
  Found,
  formatMoney,
  Halves,
  mayActAs,
  onlyFor,
  Panel,
} from "#platform/public/ui.ts";
import { repairCost } from "../../rules/cars.ts";
import { useRacerAction } from "../queries.ts";
import classes from "../racer.module.css";
import { RacerPage, SHOP } from "../racer-page.tsx";
import { BuyButton } from "./buttons.tsx";
import { CarPicture, StatBars } from "./car-parts.tsx";

function ShopCarPage(): ReactNode {
  const { id = "" } = useParams();
  const navigate = useNavigate();
  const isAdmin = mayActAs(useUser(), "admin");
  const request = { params: { path: { id } } };
  const query = useQuery({
    queryKey: ["racer", "shop-car", id],
    queryFn: () => call(api.GET("/shop/cars/{id}", request)),
  });
  const remove = useRacerAction(
    () => call(api.DELETE("/shop/cars/{id}/remove", request)),
    () => navigate(SHOP),
  );
  return (
    <Found query={query} action="Back to the shop" to={SHOP}>
      {(car) => (
        <RacerPage title={car.model}>
          <Halves>
            <div className={classes.framed}>
              <CarPicture car={car} />
            </div>
            <Panel>
              <Figures
                figures={{
                  Price: formatMoney(car.price),
                  "From level": car.levelRequired,
                  "Repair of 10": formatMoney(repairCost({ ...car, damage: 10 })),
                }}
              />
              <StatBars car={car} />
              <Text size="sm" c="dimmed">
                The engine counts on straights, the wheels in corners, and the turbo on the way out of them.
              </Text>
              <BuyButton car={car} />
              {isAdmin && (
                <ActionButton
                  action={remove}
                  color="red"
                  ask={{
                    title: `Remove the ${car.model}?`,
                    text: "Nobody can buy it any more. Its owners keep theirs.",
                    action: "Remove it",
                  }}
                >
                  Remove from the shop
                </ActionButton>
              )}
            </Panel>
          </Halves>
        </RacerPage>
      )}
    </Found>
  );
}

export default onlyFor("user", ShopCarPage);
