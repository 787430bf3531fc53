import { ScrollArea, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import { formatMoney, formatNumber, formatOrdinal, Trans, t } from "#platform/public/ui.ts";
import type { MapView } from "../../contract.ts";
import type { Scenery } from "../../rules/maps.ts";
import { HALF, IN_FULL, share } from "../../rules/pay.ts";
import { mostDamage } from "../../rules/race.ts";
import { TUNING } from "../../rules/tuning.ts";

export const SCENERY_NAMES: Record<Scenery, string> = {
  meadow: msg("Meadow"),
  desert: msg("Desert"),
  snow: msg("Snow"),
  night: msg("Night"),
  coast: msg("Coast"),
};

export function describeMap({ laps, twistiness }: Pick<MapView, "laps" | "twistiness">): string {
  if (twistiness < 40)
    return t("{laps, plural, one {# lap} other {# laps}} of long straights, where the engine counts.", {
      laps,
    });
  return twistiness > 65
    ? t("{laps, plural, one {# lap} other {# laps}} of many corners, where wheels and turbo count.", { laps })
    : t("{laps, plural, one {# lap} other {# laps}} of straights and corners alike.", { laps });
}

export function describeShare(tenths: number): string {
  return tenths === HALF ? t("share|half") : t("{share, number, percent}", { share: tenths / 10 });
}

export function MapFacts({
  map,
  tenths = IN_FULL,
  isDriven,
}: {
  map: MapView;
  tenths?: number;
  isDriven?: boolean;
}): ReactNode {
  const places = range(TUNING.paidPlaces);
  const paid = (amount: number): number => share(amount, tenths);
  const rows = {
    [t("Prize")]: map.prizes.map(paid).map(formatMoney),
    [t("Respect")]: map.respectGiven.map(paid).map(formatNumber),
  };
  return (
    <>
      <Text>
        {describeMap(map)}{" "}
        {isDriven ? (
          <Trans
            id="Level {level} and up. Walls and contact do up to <b>{damage} damage</b>."
            values={{ level: map.levelRequired, damage: mostDamage(map) }}
            components={{ b: <b /> }}
          />
        ) : (
          <Trans
            id="Level {level} and up. Each car takes <b>{damage} damage</b>."
            values={{ level: map.levelRequired, damage: map.damageToTake }}
            components={{ b: <b /> }}
          />
        )}
      </Text>
      <ScrollArea viewportProps={{ tabIndex: 0 }} type="auto">
        <Table horizontalSpacing={4} fz="sm" style={{ whiteSpace: "nowrap" }}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={64}>{t("Place")}</Table.Th>
              {places.map((at) => (
                <Table.Th key={at} ta="right">
                  {formatOrdinal(at + 1)}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {Object.entries(rows).map(([label, values]) => (
              <Table.Tr key={label}>
                <Table.Th scope="row">{label}</Table.Th>
                {places.map((at) => (
                  <Table.Td key={at} ta="right">
                    {values[at]}
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </ScrollArea>
      {tenths < IN_FULL && (
        <Text fw={700}>
          {t("These are {share} of the map's prizes, as this grid pays you.", {
            share: describeShare(tenths),
          })}
        </Text>
      )}
    </>
  );
}
