import { Button, Group, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Found, formatMoney, Halves, Panel } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import type { OwnedCarView } from "../../contract.ts";
import { isBroken, PARTS, type Part } from "../../rules/cars.ts";
import { useDriver, whyTooDear } from "../driver/use-driver.ts";
import classes from "../racer.module.css";
import { RacerPage } from "../racer-page.tsx";
import { RepairButton } from "./buttons.tsx";
import { CarPicture, StatBars } from "./car-parts.tsx";
import { PriceButton } from "./price-button.tsx";

const GAINS = { engine: "Faster on straights", wheels: "Faster in corners", turbo: "Faster out of corners" };

function Upgrade({ car, part }: { car: OwnedCarView; part: Part }): ReactNode {
  const driver = useDriver().data;
  const step = car.upgrades[part];
  const params = { path: { model: car.model } };
  return (
    <Group justify="space-between" wrap="nowrap">
      <div>
        <Text fw={800} tt="capitalize">
          {part}
        </Text>
        <Text size="sm" c="dimmed">
          {GAINS[part]}
        </Text>
      </div>
      {step ? (
        <PriceButton
          verb={`To ${step.to}`}
          price={step.cost}
          send={(price) =>
            call(api.PUT("/profile/cars/{model}/upgrade", { params, body: { part, to: step.to, price } }))
          }
          whyNot={whyTooDear(driver, step.cost)}
          aria-label={`Upgrade the ${part} to ${step.to} for ${formatMoney(step.cost)}`}
        />
      ) : (
        <Text fw={700}>Fully tuned</Text>
      )}
    </Group>
  );
}

function Sale({ car }: { car: OwnedCarView }): ReactNode {
  const navigate = useNavigate();
  const isEntered = useDriver().data?.waitingIn?.model === car.model;
  const params = { path: { model: car.model } };
  const text = `You get ${formatMoney(car.salePrice)}. A new one costs ${formatMoney(car.price)}, without upgrades.`;
  return (
    <PriceButton
      verb="Sell"
      price={car.salePrice}
      send={(price) => call(api.PUT("/profile/cars/{model}/sell", { params, body: { price } }))}
      onDone={() => navigate("/profile/cars")}
      variant="default"
      whyNot={isEntered && "It is waiting in a race."}
      ask={{ title: `Sell the ${car.model}?`, text, action: "Sell it" }}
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
    <Found query={query} action="Back to the garage" to="/profile/cars">
      {(car) => (
        <RacerPage title={car.model} lead={isBroken(car) && "Broken: it cannot race until it is repaired."}>
          <Halves>
            <Stack>
              <div className={classes.framed}>
                <CarPicture car={car} />
              </div>
              {!isBroken(car) && (
                <Button
                  component={Link}
                  to={`/races/add?${new URLSearchParams({ car: car.model })}`}
                  size="md"
                >
                  Race this car
                </Button>
              )}
              <Sale car={car} />
            </Stack>
            <Panel title="Workshop">
              <StatBars car={car} />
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
