import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, Figures, Found, formatMoney, Halves, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs, onlyFor } from "#site/public/ui.ts";
import { repairCost } from "../../rules/cars.ts";
import { useRacerAction } from "../queries.ts";
import classes from "../racer.module.css";
import { RacerPage, SHOP } from "../racer-page.tsx";
import { BuyButton } from "./buttons.tsx";
import { CarPicture, HandlingNote, StatBars } from "./car-parts.tsx";
import { useShopCar } from "./shop.tsx";

function ShopCarPage(): ReactNode {
  const { id = "" } = useParams();
  const navigate = useNavigate();
  const user = useUser();
  const query = useShopCar(id);
  const remove = useRacerAction(
    () => call(api.DELETE("/shop/cars/{id}/remove", { params: { path: { id } } })),
    () => navigate(SHOP),
  );
  return (
    <Found query={query} action={t("Back to the shop")} to={SHOP}>
      {(car) => (
        <RacerPage title={car.model}>
          <Halves>
            <div className={classes.framed}>
              <CarPicture car={car} />
            </div>
            <Panel>
              <Figures
                figures={{
                  [t("Price")]: formatMoney(car.price),
                  [t("From level")]: car.levelRequired,
                  [t("Repair of 10")]: formatMoney(repairCost({ ...car, damage: 10 })),
                }}
              />
              <StatBars car={car} />
              <HandlingNote car={car} />
              <Text size="sm" c="dimmed">
                {t(
                  "The engine counts on straights, the wheels in corners, and the turbo on the way out of them.",
                )}
              </Text>
              <BuyButton car={car} />
              {mayActAs(user, "moderator") && (
                <Button component={Link} to={`/shop/cars/${id}/edit`} variant="default">
                  {t("Edit this car")}
                </Button>
              )}
              {mayActAs(user, "admin") && (
                <ActionButton
                  action={remove}
                  color="red"
                  ask={{
                    title: t("Remove the {model}?", { model: car.model }),
                    text: t("Nobody can buy it any more. Its owners keep theirs."),
                    action: t("Remove it"),
                  }}
                >
                  {t("Remove from the shop")}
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
