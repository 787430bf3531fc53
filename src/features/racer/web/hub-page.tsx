import { Button, Stack, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Banner, Cards, Column, Halves, Loaded, Panel, t } from "#platform/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import type { OwnedCarView } from "../contract.ts";
import RacerArt from "./art.tsx";
import { RepairButton } from "./cars/buttons.tsx";
import { CarCard } from "./cars/car-parts.tsx";
import { FirstCars } from "./cars/first-cars.tsx";
import { BusyNote } from "./driver/busy-note.tsx";
import { DriverPanel } from "./driver/profile-section.tsx";
import { useDriver } from "./driver/use-driver.ts";
import { MedalShelf } from "./driving/medal-shelf.tsx";
import { garagePath, useRaceForm } from "./queries.ts";
import { RacerTabs } from "./racer-page.tsx";
import { DayLimit } from "./races/entry-form.tsx";
import LatestRaces, { OpenRaces } from "./races/latest-races.tsx";
import { LetDriverRace, QuickRace } from "./races/quick-race.tsx";

const CARS_SHOWN = 3;

function Invitation(): ReactNode {
  const links = useSignInLinks();
  return (
    <>
      <Banner
        title={t("Racer")}
        art={<RacerArt />}
        text={t(
          "Buy a car, race your friends for money and respect, and work your way up to the fastest machine in the shop.",
        )}
      >
        <Button component={Link} to={links.signup} size="lg">
          {t("Sign up to race")}
        </Button>
        <Button component={Link} to={links.login} size="lg" variant="default">
          {t("I have an account")}
        </Button>
      </Banner>
      <MedalShelf />
      <LatestRaces />
    </>
  );
}

function Paddock({ cars }: { cars: OwnedCarView[] }): ReactNode {
  return (
    <>
      <Banner
        title={t("Racer")}
        art={<RacerArt />}
        text={t(
          "Take the wheel against five house drivers for a map's prizes, or let your driver race for half. To race friends, set up a race and send them the link.",
        )}
      >
        <QuickRace cars={cars} />
        <LetDriverRace cars={cars} />
        <Button component={Link} to="/races/add" size="lg" variant="default">
          {t("Set up a race")}
        </Button>
      </Banner>
      <BusyNote />
      <DayLimit driver={useDriver().data} />
      <MedalShelf />
      <Halves>
        <Stack gap={20}>
          <DriverPanel title={t("Your career")} link={t("Recent races")} to="/profile" />
          <OpenRaces />
        </Stack>
        <Panel title={t("In your garage")}>
          <Cards>
            {cars.slice(0, CARS_SHOWN).map((car) => (
              <CarCard key={car.model} car={car} to={garagePath(car.model)}>
                <RepairButton car={car} />
              </CarCard>
            ))}
          </Cards>
        </Panel>
      </Halves>
    </>
  );
}

function ForDriver(): ReactNode {
  return (
    <Loaded query={useRaceForm()}>
      {({ cars }) =>
        cars.length === 0 ? (
          <>
            <Title>{t("Buy your first car")}</Title>
            <BusyNote />
            <FirstCars />
            <MedalShelf />
          </>
        ) : (
          <Paddock cars={cars} />
        )
      }
    </Loaded>
  );
}

export default function HubPage(): ReactNode {
  return (
    <Column title={t("Racer")}>
      <RacerTabs />
      {useUser()?.guest === false ? <ForDriver /> : <Invitation />}
    </Column>
  );
}
