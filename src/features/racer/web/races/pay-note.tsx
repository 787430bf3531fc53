import { Alert } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { RaceView } from "../../contract.ts";
import { HALF, hasHadFriendlies, IN_FULL, tenthsPaid } from "../../rules/pay.ts";
import { TUNING } from "../../rules/tuning.ts";
import { useDriver } from "../driver/use-driver.ts";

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
  const values = { tenths, share: tenths / IN_FULL, perDay, perRival, rivals: rivals.length };
  const hasRoom = TUNING.seats.withHouse - field.people >= houseDriversBelow;
  const reason = isAlone
    ? t(
        "With no other person on the grid, this race pays you {tenths, plural, =5 {half} other {{share, number, percent}}} of the map's prizes and respect.",
        values,
      )
    : earlier.length >= perDay
      ? t(
          "You have had today's {perDay} friendlies, so this one pays you {tenths, plural, =5 {half} other {{share, number, percent}}} of the map's prizes and respect.",
          values,
        )
      : t(
          "You have had today's {perRival} friendlies with {rivals, plural, one {this rival} other {these rivals}}, so this one pays you {tenths, plural, =5 {half} other {{share, number, percent}}} of the map's prizes and respect.",
          values,
        );
  return {
    tenths,
    reason: !isAlone && hasRoom ? `${reason} ${t("With house drivers added, it pays in full.")}` : reason,
  };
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
