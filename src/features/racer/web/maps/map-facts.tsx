import { ScrollArea, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ordinal, range } from "#kernel/numbers.ts";
import { formatMoney, formatNumber, plural } from "#platform/public/ui.ts";
import type { MapView } from "../../contract.ts";
import { HALF, IN_FULL, share } from "../../rules/pay.ts";
import { TUNING } from "../../rules/tuning.ts";

function character(twistiness: number): string {
  if (twistiness < 40) return "long straights, where the engine counts";
  return twistiness > 65 ? "many corners, where wheels and turbo count" : "straights and corners alike";
}

export function describeMap({ laps, twistiness }: Pick<MapView, "laps" | "twistiness">): string {
  return `${plural(laps, "lap")} of ${character(twistiness)}.`;
}

export function describeShare(tenths: number): string {
  return tenths === HALF ? "half" : `${tenths * 10}%`;
}

export function MapFacts({ map, tenths = IN_FULL }: { map: MapView; tenths?: number }): ReactNode {
  const places = range(TUNING.paidPlaces);
  const paid = (amount: number): number => share(amount, tenths);
  const rows = {
    Prize: map.prizes.map(paid).map(formatMoney),
    Respect: map.respectGiven.map(paid).map(formatNumber),
  };
  return (
    <>
      <Text>
        {describeMap(map)} Level {map.levelRequired} and up. Each car takes <b>{map.damageToTake} damage</b>.
      </Text>
      <ScrollArea viewportProps={{ tabIndex: 0 }} type="auto">
        <Table horizontalSpacing={4} fz="sm" style={{ whiteSpace: "nowrap" }}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={64}>Place</Table.Th>
              {places.map((at) => (
                <Table.Th key={at} ta="right">
                  {ordinal(at + 1)}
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
        <Text fw={700}>These are {describeShare(tenths)} of the map's prizes, as this grid pays you.</Text>
      )}
    </>
  );
}
