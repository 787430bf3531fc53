import { Table, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { sum } from "#kernel/numbers.ts";
import { api, call } from "#platform/public/client.ts";
import {
  BY_DATE,
  formatMoment,
  formatMoney,
  Loaded,
  Loading,
  OrderSelect,
  Pager,
  Panel,
  t,
  useListAddress,
} from "#platform/public/ui.ts";
import { useUnseenShows } from "../../spoilers/web/queries.ts";
import type { Ledger } from "../contract.ts";

type Row = Ledger["items"][number];

/** Leaves out the prizes of these games, and takes them off the later balances. Ids are in the order of the rows. */
function without(rows: Row[], gameIds: string[]): Row[] {
  const hidden = rows.filter(({ reference }) => gameIds.includes(reference));
  return rows
    .filter((row) => !hidden.includes(row))
    .map((row) => ({
      ...row,
      balance: Math.max(0, row.balance - sum(hidden.map(({ id, amount }) => (id < row.id ? amount : 0)))),
    }));
}

function LedgerTable({ rows }: { rows: Row[] }): ReactNode {
  return (
    <Table fz="md" horizontalSpacing={0}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="100%">{t("For what")}</Table.Th>
          {[t("Amount"), t("money|Balance")].map((heading) => (
            <Table.Th key={heading} ta="right" pl="3vw" style={{ whiteSpace: "nowrap" }}>
              {heading}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map(({ id, reason, date, amount, balance }) => (
          <Table.Tr key={id} style={{ whiteSpace: "nowrap" }}>
            <Table.Td style={{ whiteSpace: "normal" }}>
              {reason}
              <Text size="xs" c="dimmed">
                {formatMoment(date)}
              </Text>
            </Table.Td>
            <Table.Td ta="right" pl="3vw" fw={800} c={amount > 0 ? "var(--good)" : undefined}>
              {amount > 0 && "+"}
              {formatMoney(amount)}
            </Table.Td>
            <Table.Td ta="right" pl="3vw">
              {formatMoney(balance)}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

export function LedgerPanel(): ReactNode {
  const address = useListAddress(BY_DATE, 20);
  const { query } = address;
  const unseen = useUnseenShows()?.map(({ id }) => id);
  const ledger = useQuery({
    queryKey: ["wallet", "ledger", query],
    queryFn: () => call(api.GET("/api/wallet/ledger", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel title={t("In and out")} aside={<OrderSelect address={address} />}>
      <Loaded query={ledger}>
        {(list) => (
          <>
            {unseen ? <LedgerTable rows={without(list.items, unseen)} /> : <Loading />}
            <Pager list={list} onChange={address.turnTo} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
