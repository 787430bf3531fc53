import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { useUser } from "#site/public/client.ts";
import type { RaceView } from "../../contract.ts";
import { HALF, hasHadFriendlies, IN_FULL, tenthsPaid } from "../../rules/pay.ts";
import { TUNING } from "../../rules/tuning.ts";
import { useDriver } from "../driver/use-driver.ts";
import { describeShare } from "../maps/map-facts.tsx";

const { perDay, perRival, houseDriversBelow } = TUNING.friendlies;

interface Pay {
  tenths: number;
  /** Why it is less than the map lists. */
  reason?: string;
}

/** What the reader would be paid if the race started now, with them in it. */
export function usePay({ users }: RaceView): Pay {
  const userId = useUser()?.id;
  const earlier = useDriver().data?.friendlies ?? [];
  const rivals = users.flatMap((entrant) => (entrant.userId === userId ? [] : (entrant.userId ?? [])));
  const field = { people: rivals.length + 1, house: users.filter(({ house }) => house).length };
  const isAlone = rivals.length === 0;
  // A grid of one cannot start, so it shows what house drivers would make of it.
  const tenths = isAlone && field.house === 0 ? HALF : tenthsPaid(field, hasHadFriendlies(earlier, rivals));
  if (tenths === IN_FULL) return { tenths };
  const pays = `pays you ${describeShare(tenths)} of the map's prizes and respect`;
  if (isAlone) return { tenths, reason: `With no other person on the grid, this race ${pays}.` };
  const had =
    earlier.length >= perDay
      ? `${perDay} friendlies`
      : `${perRival} friendlies with ${rivals.length === 1 ? "this rival" : "these rivals"}`;
  const hasRoom = TUNING.seats.withHouse - field.people >= houseDriversBelow;
  const remedy = hasRoom ? " With house drivers added, it pays in full." : "";
  return { tenths, reason: `You have had today's ${had}, so this one ${pays}.${remedy}` };
}

export function PayNote({ race }: { race: RaceView }): ReactNode {
  const { reason } = usePay(race);
  if (useDriver().data?.racesLeftToday === 0 || !reason) return null;
  return (
    <Alert color="navy" role="note">
      {reason}
    </Alert>
  );
}
