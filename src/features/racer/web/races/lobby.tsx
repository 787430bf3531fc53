import { Badge, Button, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import {
  ActionButton,
  Empty,
  formatNumber,
  Halves,
  LinkField,
  Loaded,
  Panel,
  Rows,
} from "#platform/public/ui.ts";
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

function Grid({ users }: { users: EntrantView[] }): ReactNode {
  return (
    <Rows aria-label="Entrants" aria-live="polite">
      {users.map(({ username, house, car, style, qualifying }) => (
        <li key={username}>
          <div>
            <img src={car.urlImage} alt="" className={classes.car} />
            <div>
              <Text fw={800}>{username}</Text>
              <Text size="sm">
                {car.model} · {style}
              </Text>
              <Text size="xs" c="dimmed">
                Engine {car.engineLevel} · wheels {car.wheelsLevel} · turbo&nbsp;{car.turbo} · damage&nbsp;
                {car.damage}
              </Text>
              {qualifying && (
                <Text size="sm" fw={700} c="var(--good)">
                  Qualified in {formatLap(qualifying.timeMs)}: +{formatPace(qualifying.pace)} pace
                </Text>
              )}
            </div>
            {house && <Badge variant="default">House</Badge>}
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
    title: "Cancel the race?",
    text: "It is called off for everyone on the grid.",
    action: "Call it off",
  };
  return (
    <Stack gap="sm">
      <DayLimit driver={driver} />
      {isCreator ? (
        <ActionButton
          action={start}
          size="lg"
          whyNot={race.users.length < TUNING.seats.min && "A race needs two cars."}
        >
          Start the race
        </ActionButton>
      ) : (
        <Text fw={700}>
          You are in. {race.creator} starts the race, and you are told if you are elsewhere on the site.
        </Text>
      )}
      <Button component={Link} to={`${race.link}/qualifying`} variant="default">
        {seat.qualifying ? "Qualify again" : "Qualify for up to 2% more pace"}
      </Button>
      {isCreator && race.users.length < TUNING.seats.withHouse && (
        <ActionButton action={fill} variant="default">
          Add house drivers
        </ActionButton>
      )}
      {car && <RepairButton car={car} />}
      <ActionButton action={leave} variant="default" ask={isCreator && people > 1 ? cancel : undefined}>
        {isCreator ? "Cancel the race" : "Leave"}
      </ActionButton>
      <LinkField
        label="Invite someone with this link"
        description={
          race.map.levelRequired > 1 && `Only drivers of level ${race.map.levelRequired} and up can join.`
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
      <Empty action="Set up a race on an open map" to="/races/add">
        You cannot join: this map opens at level {levelRequired}, and you are at level {driver.level}. It
        takes {formatNumber(respectFor(levelRequired) - driver.respect)} more respect. You can stay to watch.
      </Empty>
    );
  }
  if (race.users.filter(({ house }) => !house).length >= TUNING.seats.max)
    return <Text fw={700}>The grid is full. Stay to watch.</Text>;
  return (
    <Loaded query={form}>
      {({ cars }) => (
        <EntryForm
          map={race.map}
          cars={cars}
          action="Join the race"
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
      <Panel title={`On the grid: ${race.users.length} of ${TUNING.seats.max}`}>
        <Grid users={race.users} />
        <PayNote race={race} />
        {seat ? <Controls race={race} seat={seat} /> : <Joining race={race} />}
      </Panel>
      <Panel>
        <Track map={race.map} className={frames.framed} />
        <MapFacts map={race.map} tenths={tenths} />
      </Panel>
    </Halves>
  );
}
