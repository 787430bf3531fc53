import type { ReactNode } from "react";
import { useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Found, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { RacerPage, SHOP } from "../racer-page.tsx";
import { CarForm } from "./car-form.tsx";
import { useShopCar } from "./shop.tsx";

function EditCarPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Found query={useShopCar(id)} action={t("Back to the shop")} to={SHOP}>
      {(car) => (
        <RacerPage
          title={t("Edit the {model}", { model: car.model })}
          lead={t("Its owners keep the car as they bought it.")}
        >
          <CarForm
            key={id}
            car={car}
            action={t("Save")}
            save={(body) => call(api.PUT("/shop/cars/{id}", { params: { path: { id } }, body }))}
          />
        </RacerPage>
      )}
    </Found>
  );
}

export default onlyFor("moderator", EditCarPage);
