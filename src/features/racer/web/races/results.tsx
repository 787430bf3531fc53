import { Badge, Button, Group, Stack, Table, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import {
  Confetti,
  currentLanguage,
  Figures,
  formatMoney,
  formatNumber,
  formatOrdinal,
  Halves,
  Icon,
  Panel,
  Trans,
  t,
} from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { Placing, RaceView } from "../../contract.ts";
import { levelOf } from "../../rules/driver.ts";
import { fieldOf, HALF, IN_FULL, tenthsPaid } from "../../rules/pay.ts";
import { RepairButton } from "../cars/buttons.tsx";
import { LevelBar, useUnlocks } from "../driver/progress.tsx";
import { useDriver } from "../driver/use-driver.ts";
import { useRaceForm } from "../queries.ts";
import { DayLimit } from "./entry-form.tsx";
import { LetDriverRace, QuickRace } from "./quick-race.tsx";
import classes from "./races.module.css";
import { Rematch } from "./rematch.tsx";

function hundredths(seconds: number): string {
  return seconds.toLocaleString(currentLanguage(), {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
    useGrouping: false,
  });
}

/** No place means that the driver did not finish. */
export function describePlace(place: number | undefined): string {
  if (place === undefined) return t("You did not finish");
  if (place === 1) return t("You won!");
  return t("You came {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });
}

function titleFor({ place, time }: Placing): string {
  return describePlace(time === null ? undefined : place);
}

function useOwnPlacing({ ranking, users }: RaceView): Placing | undefined {
  const userId = useUser()?.id;
  return ranking.find(({ seat }) => users[seat]?.userId === userId);
}

function Podium({ race, hasConfetti }: { race: RaceView; hasConfetti: boolean }): ReactNode {
  return (
    <div className={classes.podium}>
      {hasConfetti && <Confetti />}
      {race.ranking.slice(0, 3).map(({ place, seat, username, house }) => (
        <div key={place} data-place={place}>
          <b>{username}</b>
          {house && <small>{t("house driver")}</small>}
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
    <Table horizontalSpacing={6} aria-label={t("Result")} className={classes.ranking}>
      <Table.Thead>
        <Table.Tr>
          {[t("Place"), t("Driver"), t("Time"), t("prize|Won")].map((heading) => (
            <Table.Th key={heading}>{heading}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {ranking.map(({ place, username, house, model, time, laps, prize, respect }) => (
          <Table.Tr key={place} aria-current={place === mine?.place}>
            <Table.Td fw={800}>{formatOrdinal(place)}</Table.Td>
            <Table.Td>
              <b>{username}</b>
              <small>{model}</small>
            </Table.Td>
            <Table.Td>
              {time === null
                ? t("Did not finish")
                : place === 1
                  ? t("{seconds} s", { seconds: hundredths(time) })
                  : `+${hundredths(time - best)}`}
              {time !== null && laps && (
                <small>{t("Best lap {time}", { time: hundredths(Math.min(...laps)) })}</small>
              )}
            </Table.Td>
            <Table.Td>
              {house ? (
                <Badge variant="default" size="sm">
                  {t("House")}
                </Badge>
              ) : (
                <>
                  <b>{formatMoney(prize)}</b>
                  <small>{t("{respect, number} respect", { respect })}</small>
                </>
              )}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function whyLess({ users, kind }: RaceView, { prize, respect, damage }: Placing): string {
  if (kind === "driven" || prize + respect + damage === 0)
    return t("This race was past the day's limit, and did not count.");
  const { people, house } = fieldOf(users.map(({ house }) => house));
  if (people > 1) return t("You had already had the day's friendlies that pay in full.");
  const tenths = tenthsPaid({ people, house }, true);
  return tenths === HALF
    ? t("With no other person on the grid, it paid half.")
    : t("With no other person on the grid, it paid {share, number, percent}.", { share: tenths / IN_FULL });
}

function Winnings({ race, mine, isFresh }: { race: RaceView; mine: Placing; isFresh: boolean }): ReactNode {
  const driver = useDriver().data;
  const unlocks = useUnlocks(driver?.level);
  const listed = race.map.prizes[mine.place - 1] ?? 0;
  const hasRisen = isFresh && driver && levelOf(driver.respect - mine.respect) < driver.level;
  return (
    <>
      <Figures
        figures={{
          [t("Prize")]: formatMoney(mine.prize),
          [t("Respect")]: `+${formatNumber(mine.respect)}`,
          [t("Damage")]: `+${formatNumber(mine.damage)}`,
        }}
      />
      {mine.time !== null && mine.prize < listed && (
        <Text size="sm" opacity={0.8}>
          {t("The map lists {prize} for {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}.", {
            prize: formatMoney(listed),
            place: mine.place,
          })}{" "}
          {whyLess(race, mine)}
        </Text>
      )}
      {hasRisen && (
        <Text className={classes.levelUp}>
          <Trans id="<b>Level {level}!</b>" values={{ level: driver.level }} components={{ b: <b /> }} />{" "}
          {unlocks && t("It unlocks {unlocks}.", { unlocks })}
        </Text>
      )}
    </>
  );
}

/** Over the road, as the race ends. */
export function FinishCard({ race, onLeave }: { race: RaceView; onLeave(): void }): ReactNode {
  const [mine, cars] = [useOwnPlacing(race), useRaceForm().data?.cars];
  const car = cars?.find(({ model }) => model === mine?.model);
  return (
    <Stack gap="xs">
      <Title order={2}>
        {mine ? titleFor(mine) : t("{name} wins!", { name: race.ranking[0]?.username })}
      </Title>
      {mine && <Winnings race={race} mine={mine} isFresh />}
      <Group align="start" justify="center" gap="xs">
        {race.kind === "driven" && cars && (
          <QuickRace cars={cars} size="sm">
            {t("Race again")}
          </QuickRace>
        )}
        {race.kind === "live" && mine && <Rematch race={race} model={mine.model} />}
        {car && <RepairButton car={car} />}
        <Button variant="default" onClick={onLeave}>
          {t("Full result")}
        </Button>
      </Group>
    </Stack>
  );
}

function Takings({ race, mine, isFresh }: { race: RaceView; mine: Placing; isFresh: boolean }): ReactNode {
  const driver = useDriver().data;
  const cars = useRaceForm().data?.cars;
  const car = cars?.find(({ model }) => model === mine.model);
  const isDriven = race.kind === "driven";
  return (
    <Panel title={titleFor(mine)}>
      <Winnings race={race} mine={mine} isFresh={isFresh} />
      {driver && <LevelBar driver={driver} />}
      <DayLimit driver={driver} />
      <Group align="start" gap="xs">
        {!isDriven && <Rematch race={race} model={mine.model} />}
        {cars && <QuickRace cars={cars} size="sm" variant={isDriven ? "filled" : "default"} />}
        {cars && race.kind !== "live" && <LetDriverRace cars={cars} size="sm" />}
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
  const mine = useOwnPlacing(race);
  const again = (
    <Button variant="default" leftSection={<Icon name="again" size={16} />} onClick={onReplay}>
      {t("Watch again")}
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
      <Panel title={t("Result")} aside={again}>
        <Ranking ranking={race.ranking} mine={mine} />
      </Panel>
    </Halves>
  );
}
