import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { RacerPage } from "../racer-page.tsx";
import { CarForm } from "./car-form.tsx";

function NewCarPage(): ReactNode {
  return (
    <RacerPage title={t("Add a car")}>
      <CarForm action={t("Add the car")} save={(body) => call(api.POST("/shop/cars/add", { body }))} />
    </RacerPage>
  );
}

export default onlyFor("moderator", NewCarPage);
