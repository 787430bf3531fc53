import { Button, Group, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Found, formatMoney, Halves, Panel, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import type { OwnedCarView } from "../../contract.ts";
import { isBroken, PARTS, type Part } from "../../rules/cars.ts";
import { useDriver, whyTooDear } from "../driver/use-driver.ts";
import classes from "../racer.module.css";
import { RacerPage } from "../racer-page.tsx";
import { QuickRace } from "../races/quick-race.tsx";
import { RepairButton } from "./buttons.tsx";
import { CarPicture, HandlingNote, StatBars } from "./car-parts.tsx";
import { PriceButton } from "./price-button.tsx";
import { PART_WORDS } from "./words.ts";

function Upgrade({ car, part }: { car: OwnedCarView; part: Part }): ReactNode {
  const driver = useDriver().data;
  const step = car.upgrades[part];
  const params = { path: { model: car.model } };
  return (
    <Group justify="space-between" wrap="nowrap">
      <div>
        <Text fw={800}>{t(PART_WORDS[part].name)}</Text>
        <Text size="sm" c="dimmed">
          {t(PART_WORDS[part].gain)}
        </Text>
      </div>
      {step ? (
        <PriceButton
          label={t("To {level} for {price}", { level: step.to, price: formatMoney(step.cost) })}
          price={step.cost}
          send={(price) =>
            call(api.PUT("/profile/cars/{model}/upgrade", { params, body: { part, to: step.to, price } }))
          }
          whyNot={whyTooDear(driver, step.cost)}
          aria-label={t(
            "Upgrade {part, select, engine {the engine} wheels {the wheels} other {the turbo}} to {level} for {price}",
            { part, level: step.to, price: formatMoney(step.cost) },
          )}
        />
      ) : (
        <Text fw={700}>{t("Fully tuned")}</Text>
      )}
    </Group>
  );
}

function Sale({ car }: { car: OwnedCarView }): ReactNode {
  const navigate = useNavigate();
  const isEntered = useDriver().data?.waitingIn?.model === car.model;
  const params = { path: { model: car.model } };
  const text = t("You get {money}. A new one costs {price}, without upgrades.", {
    money: formatMoney(car.salePrice),
    price: formatMoney(car.price),
  });
  return (
    <PriceButton
      label={t("Sell for {price}", { price: formatMoney(car.salePrice) })}
      price={car.salePrice}
      send={(price) => call(api.PUT("/profile/cars/{model}/sell", { params, body: { price } }))}
      onDone={() => navigate("/profile/cars")}
      variant="default"
      whyNot={isEntered && t("It is waiting in a race.")}
      ask={{ title: t("Sell the {model}?", { model: car.model }), text, action: t("Sell it") }}
    />
  );
}

function GarageCarPage(): ReactNode {
  // The router's own parameter would take a "%2F" that is part of the name for a slash.
  const model = decodeURIComponent(useLocation().pathname.split("/")[3] ?? "");
  const query = useQuery({
    queryKey: ["racer", "garage-car", model],
    queryFn: () => call(api.GET("/profile/cars/{model}", { params: { path: { model } } })),
  });
  return (
    <Found query={query} action={t("Back to the garage")} to="/profile/cars">
      {(car) => (
        <RacerPage
          title={car.model}
          lead={isBroken(car) && t("Broken: it cannot race until it is repaired.")}
        >
          <Halves>
            <Stack>
              <div className={classes.framed}>
                <CarPicture car={car} />
              </div>
              {!isBroken(car) && (
                <>
                  <QuickRace cars={[car]} size="md">
                    {t("Quick Race in this car")}
                  </QuickRace>
                  <Button
                    component={Link}
                    to={`/races/add?${new URLSearchParams({ car: car.model })}`}
                    size="md"
                    variant="default"
                  >
                    {t("Race this car")}
                  </Button>
                </>
              )}
              <Sale car={car} />
            </Stack>
            <Panel title={t("Workshop")}>
              <StatBars car={car} />
              <HandlingNote car={car} />
              <RepairButton car={car} />
              {PARTS.map((part) => (
                <Upgrade key={part} car={car} part={part} />
              ))}
            </Panel>
          </Halves>
        </RacerPage>
      )}
    </Found>
  );
}

export default onlyFor("user", GarageCarPage);
