import { Table, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import {
  BY_DATE,
  formatMoment,
  formatMoney,
  Loaded,
  OrderSelect,
  onlyFor,
  Pager,
  Panel,
  useListAddress,
} from "#platform/public/ui.ts";
import { RacerPage } from "../racer-page.tsx";
import { useDriver } from "./use-driver.ts";

function LedgerPage(): ReactNode {
  const address = useListAddress(BY_DATE, 20);
  const { query } = address;
  const unseen = useDriver().data?.onShow.map(({ raceId }) => raceId);
  const ledger = useQuery({
    queryKey: ["racer", "ledger", query],
    queryFn: () => call(api.GET("/profile/ledger", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <RacerPage
      title="Ledger"
      lead="Where your money came from, and where it went."
      aside={<OrderSelect address={address} />}
    >
      <Loaded query={ledger}>
        {(list) => (
          <Panel>
            <Table fz="md" horizontalSpacing={0}>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>For what</Table.Th>
                  <Table.Th ta="right">Amount</Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {list.items
                  .filter(({ reference }) => !unseen?.includes(reference))
                  .map(({ id, reason, date, amount }) => (
                    <Table.Tr key={id}>
                      <Table.Td>
                        {reason}
                        <Text size="xs" c="dimmed">
                          {formatMoment(date)}
                        </Text>
                      </Table.Td>
                      <Table.Td ta="right" fw={800} w={130} c={amount > 0 ? "var(--good)" : undefined}>
                        {amount > 0 && "+"}
                        {formatMoney(amount)}
                      </Table.Td>
                    </Table.Tr>
                  ))}
              </Table.Tbody>
            </Table>
            <Pager list={list} onChange={address.turnTo} />
          </Panel>
        )}
      </Loaded>
    </RacerPage>
  );
}

export default onlyFor("user", LedgerPage);
