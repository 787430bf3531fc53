import { Badge, Button, Group, Stack, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ordinal } from "#kernel/numbers.ts";
import { Confetti, Figures, formatMoney, formatNumber, Halves, Icon, Panel } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { Placing, RaceView } from "../../contract.ts";
import { levelOf } from "../../rules/driver.ts";
import { fieldOf, tenthsPaid } from "../../rules/pay.ts";
import { RepairButton } from "../cars/buttons.tsx";
import { LevelBar, useUnlocks } from "../driver/progress.tsx";
import { useDriver } from "../driver/use-driver.ts";
import { describeShare } from "../maps/map-facts.tsx";
import { useRaceForm } from "../queries.ts";
import { DayLimit } from "./entry-form.tsx";
import { QuickRace } from "./quick-race.tsx";
import classes from "./races.module.css";
import { Rematch } from "./rematch.tsx";

function Podium({ race, hasConfetti }: { race: RaceView; hasConfetti: boolean }): ReactNode {
  return (
    <div className={classes.podium}>
      {hasConfetti && <Confetti />}
      {race.ranking.slice(0, 3).map(({ place, seat, username, house }) => (
        <div key={place} data-place={place}>
          <b>{username}</b>
          {house && <small>house driver</small>}
          <img src={race.users[seat]?.car.urlImage} alt="" />
          <span>{place}</span>
        </div>
      ))}
    </div>
  );
}

function Ranking({ ranking, mine }: { ranking: Placing[]; mine?: Placing }): ReactNode {
  const best = ranking[0]?.time ?? 0;
  return (
    <Table horizontalSpacing={6} aria-label="Result" className={classes.ranking}>
      <Table.Thead>
        <Table.Tr>
          {["Place", "Driver", "Time", "Won"].map((heading) => (
            <Table.Th key={heading}>{heading}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {ranking.map(({ place, username, house, model, time, prize, respect }) => (
          <Table.Tr key={place} aria-current={place === mine?.place}>
            <Table.Td fw={800}>{ordinal(place)}</Table.Td>
            <Table.Td>
              <b>{username}</b>
              <small>{model}</small>
            </Table.Td>
            <Table.Td>{place === 1 ? `${time.toFixed(2)} s` : `+${(time - best).toFixed(2)}`}</Table.Td>
            <Table.Td>
              {house ? (
                <Badge variant="default" size="sm">
                  House
                </Badge>
              ) : (
                <>
                  <b>{formatMoney(prize)}</b>
                  <small>{formatNumber(respect)} respect</small>
                </>
              )}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function whyLess({ users }: RaceView, { prize, respect, damage }: Placing): string {
  if (prize + respect + damage === 0) return "This race was past the day's limit, and did not count.";
  const { people, house } = fieldOf(users.map(({ house }) => house));
  return people === 1
    ? `With no other person on the grid, it paid ${describeShare(tenthsPaid({ people, house }, true))}.`
    : "You had already had the day's friendlies that pay in full.";
}

function Takings({ race, mine, isFresh }: { race: RaceView; mine: Placing; isFresh: boolean }): ReactNode {
  const driver = useDriver().data;
  const cars = useRaceForm().data?.cars;
  const car = cars?.find(({ model }) => model === mine.model);
  const unlocks = useUnlocks(driver?.level);
  const listed = race.map.prizes[mine.place - 1] ?? 0;
  const hasRisen = isFresh && driver && levelOf(driver.respect - mine.respect) < driver.level;
  return (
    <Panel title={mine.place === 1 ? "You won!" : `You came ${ordinal(mine.place)}`}>
      <Figures
        figures={{
          Prize: formatMoney(mine.prize),
          Respect: `+${formatNumber(mine.respect)}`,
          Damage: `+${mine.damage}`,
        }}
      />
      {mine.prize < listed && (
        <Text size="sm" c="dimmed">
          The map lists {formatMoney(listed)} for {ordinal(mine.place)}. {whyLess(race, mine)}
        </Text>
      )}
      {hasRisen && (
        <Text className={classes.levelUp}>
          <b>Level {driver.level}!</b> {unlocks && `It unlocks ${unlocks}.`}
        </Text>
      )}
      {driver && <LevelBar driver={driver} />}
      <DayLimit driver={driver} />
      <Group align="start" gap="xs">
        <Rematch race={race} model={mine.model} />
        {cars && <QuickRace cars={cars} size="sm" variant="default" />}
        {car && <RepairButton car={car} />}
      </Group>
    </Panel>
  );
}

export function Results({
  race,
  isFresh,
  onReplay,
}: {
  race: RaceView;
  isFresh: boolean;
  onReplay(): void;
}): ReactNode {
  const userId = useUser()?.id;
  const mine = race.ranking.find(({ seat }) => race.users[seat]?.userId === userId);
  const again = (
    <Button variant="default" leftSection={<Icon name="again" size={16} />} onClick={onReplay}>
      Watch again
    </Button>
  );
  return (
    <Halves>
      <Stack gap={20}>
        <Podium
          race={race}
          hasConfetti={isFresh && mine !== undefined && mine.place <= Math.min(3, race.users.length - 1)}
        />
        {mine && <Takings race={race} mine={mine} isFresh={isFresh} />}
      </Stack>
      <Panel title="Result" aside={again}>
        <Ranking ranking={race.ranking} mine={mine} />
      </Panel>
    </Halves>
  );
}
