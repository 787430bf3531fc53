import { Badge, Button, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, Empty, Halves, LinkField, Loaded, Panel, Rows, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { EntrantView, RaceView } from "../../contract.ts";
import { respectFor } from "../../rules/driver.ts";
import { TUNING } from "../../rules/tuning.ts";
import { RepairButton } from "../cars/buttons.tsx";
import { useDriver } from "../driver/use-driver.ts";
import { formatLap, formatPace } from "../driving/times.ts";
import { MapFacts } from "../maps/map-facts.tsx";
import { Track } from "../maps/track.tsx";
import { rememberRace, useRaceForm, useRacerAction } from "../queries.ts";
import frames from "../racer.module.css";
import { DayLimit, EntryForm } from "./entry-form.tsx";
import { PayNote, usePay } from "./pay-note.tsx";
import classes from "./races.module.css";

const STYLE_NAMES = {
  normal: msg("style|normal"),
  careful: msg("style|careful"),
  aggressive: msg("style|aggressive"),
};

function Grid({ race: { users, live } }: { race: RaceView }): ReactNode {
  return (
    <Rows aria-label={t("Entrants")} aria-live="polite">
      {users.map(({ username, house, car, style, qualifying }) => (
        <li key={username}>
          <div>
            <img src={car.urlImage} alt="" className={classes.car} />
            <div>
              <Text fw={800}>{username}</Text>
              <Text size="sm">{live ? car.model : `${car.model} · ${t(STYLE_NAMES[style])}`}</Text>
              <Text size="xs" c="dimmed">
                {t("Engine {engine} · wheels {wheels} · turbo\u00a0{turbo} · damage\u00a0{damage}", {
                  engine: car.engineLevel,
                  wheels: car.wheelsLevel,
                  turbo: car.turbo,
                  damage: car.damage,
                })}
              </Text>
              {qualifying && (
                <Text size="sm" fw={700} c="var(--good)">
                  {live
                    ? t("Qualified in {time}", { time: formatLap(qualifying.timeMs) })
                    : t("Qualified in {time}: +{pace} pace", {
                        time: formatLap(qualifying.timeMs),
                        pace: formatPace(qualifying.pace),
                      })}
                </Text>
              )}
            </div>
            {house && <Badge variant="default">{t("House")}</Badge>}
          </div>
        </li>
      ))}
    </Rows>
  );
}

function useLobbyAction(
  race: RaceView,
  path: "start" | "leave" | "house-drivers",
): ReturnType<typeof useRacerAction<RaceView>> {
  return useRacerAction(
    () => call(api.POST(`/races/{id}/${path}`, { params: { path: { id: race.id } } })),
    rememberRace,
  );
}

function Controls({ race, seat }: { race: RaceView; seat: EntrantView }): ReactNode {
  const [start, leave, fill] = [
    useLobbyAction(race, "start"),
    useLobbyAction(race, "leave"),
    useLobbyAction(race, "house-drivers"),
  ];
  const driver = useDriver().data;
  const car = useRaceForm().data?.cars.find(({ model }) => model === seat.car.model);
  const isCreator = seat.userId === race.creatorId;
  const people = race.users.filter(({ house }) => !house).length;
  const cancel = {
    title: t("Cancel the race?"),
    text: t("It is called off for everyone on the grid."),
    action: t("Call it off"),
  };
  return (
    <Stack gap="sm">
      <DayLimit driver={driver} />
      {isCreator ? (
        <ActionButton
          action={start}
          size="lg"
          whyNot={race.users.length < TUNING.seats.min && t("A race needs two cars.")}
        >
          {t("Start the race")}
        </ActionButton>
      ) : (
        <Text fw={700}>
          {t("You are in. {name} starts the race, and you are told if you are elsewhere on the site.", {
            name: race.creator,
          })}
        </Text>
      )}
      <Button component={Link} to={`${race.link}/qualifying`} variant="default">
        {seat.qualifying
          ? t("Qualify again")
          : race.live
            ? t("Qualify for a place at the front")
            : t("Qualify for up to 2% more pace")}
      </Button>
      {isCreator && race.users.length < TUNING.seats.withHouse && (
        <ActionButton action={fill} variant="default">
          {t("Add house drivers")}
        </ActionButton>
      )}
      {car && <RepairButton car={car} />}
      <ActionButton action={leave} variant="default" ask={isCreator && people > 1 ? cancel : undefined}>
        {isCreator ? t("Cancel the race") : t("Leave")}
      </ActionButton>
      <LinkField
        label={t("Invite someone with this link")}
        description={
          race.map.levelRequired > 1 &&
          t("Only drivers of level {level} and up can join.", { level: race.map.levelRequired })
        }
        url={location.origin + race.link}
      />
    </Stack>
  );
}

function Joining({ race }: { race: RaceView }): ReactNode {
  const form = useRaceForm();
  const driver = useDriver().data;
  const { levelRequired } = race.map;
  if (driver && driver.level < levelRequired) {
    return (
      <Empty action={t("Set up a race on an open map")} to="/races/add">
        {t(
          "You cannot join: this map opens at level {needed}, and you are at level {level}. It takes {respect, number} more respect. You can stay to watch.",
          { needed: levelRequired, level: driver.level, respect: respectFor(levelRequired) - driver.respect },
        )}
      </Empty>
    );
  }
  if (race.users.filter(({ house }) => !house).length >= TUNING.seats.max)
    return <Text fw={700}>{t("The grid is full. Stay to watch.")}</Text>;
  return (
    <Loaded query={form}>
      {({ cars }) => (
        <EntryForm
          map={race.map}
          cars={cars}
          isLive={race.live}
          action={t("Join the race")}
          send={(body) => call(api.PUT("/races/{id}", { params: { path: { id: race.id } }, body }))}
        />
      )}
    </Loaded>
  );
}

export function Lobby({ race }: { race: RaceView }): ReactNode {
  const userId = useUser()?.id;
  const { tenths } = usePay(race);
  const seat = race.users.find((entrant) => entrant.userId === userId);
  return (
    <Halves>
      <Panel
        title={t("On the grid: {count} of {most}", { count: race.users.length, most: TUNING.seats.max })}
      >
        {race.live && (
          <Text fw={700}>
            {t(
              "This race is live: you drive it yourself, so be here at the start. A bot drives for whoever is away.",
            )}
          </Text>
        )}
        <Grid race={race} />
        <PayNote race={race} />
        {seat ? <Controls race={race} seat={seat} /> : <Joining race={race} />}
      </Panel>
      <Panel>
        <Track map={race.map} className={frames.framed} />
        <MapFacts map={{ ...race.map, laps: race.laps }} tenths={tenths} isDriven={race.live} />
      </Panel>
    </Halves>
  );
}
