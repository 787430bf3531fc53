import { Anchor, Button, Group, Table, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call } from "#platform/public/client.ts";
import {
  formatDate,
  formatMoney,
  Loaded,
  Pager,
  Panel,
  SearchField,
  SortHeading,
  t,
  useListAddress,
} from "#platform/public/ui.ts";
import { onlyFor, ROLE_NAMES } from "../../accounts/web/member.tsx";
import { Portrait } from "../../accounts/web/player.tsx";
import type { ManagedUser } from "../contract.ts";
import { AdminPage } from "./admin-page.tsx";

const ORDERS = [
  { label: msg("User"), by: "username", sort: "asc" },
  { label: msg("Role"), by: "role", sort: "asc" },
  { label: msg("Joined"), by: "date", sort: "desc" },
] as const;

function Row({ user }: { user: ManagedUser }): ReactNode {
  return (
    <Table.Tr>
      <Table.Td maw={0} w="50%">
        <Group gap="xs" wrap="nowrap">
          <Portrait user={user} size={32} />
          <Text truncate size="sm" c="dimmed">
            <Anchor component={Link} to={`/admin/users/${user.id}`} display="block" size="md" truncate>
              {user.username}
            </Anchor>
            {[user.name, user.email].filter(Boolean).join(" · ")}
          </Text>
        </Group>
      </Table.Td>
      <Table.Td style={{ overflowWrap: "normal" }}>
        {t(ROLE_NAMES[user.guest ? "guest" : user.role])}
        {user.suspended && (
          <Text size="sm" fw={700} c="var(--mantine-color-error)" style={{ whiteSpace: "nowrap" }}>
            {t("suspended")}
          </Text>
        )}
      </Table.Td>
      <Table.Td>{formatDate(user.dateRegistered)}</Table.Td>
      <Table.Td visibleFrom="sm">{user.isUnclaimed ? t("Not yet") : formatDate(user.lastLoginDate)}</Table.Td>
      <Table.Td visibleFrom="sm" ta="right">
        {!user.guest && formatMoney(user.money)}
      </Table.Td>
    </Table.Tr>
  );
}

function UsersPage(): ReactNode {
  const address = useListAddress(ORDERS, 20);
  const query = { ...address.query, q: address.read("q") };
  const users = useQuery({
    queryKey: ["admin", "users", query],
    queryFn: () => call(api.GET("/api/admin/users", { params: { query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <AdminPage
      title={t("Users")}
      lead={
        users.data && t("{count, plural, one {# account} other {# accounts}}", { count: users.data.total })
      }
      aside={
        <Group gap="xs">
          <SearchField address={address} label={t("Search name or e-mail")} />
          <Button component="a" href="/api/admin/users.csv" download size="md" variant="default">
            {t("Export members")}
          </Button>
        </Group>
      }
    >
      <Loaded query={users}>
        {(list) => (
          <Panel>
            <Table horizontalSpacing={4}>
              <Table.Thead>
                <Table.Tr>
                  {ORDERS.map(({ label, by, sort }) => (
                    <SortHeading
                      key={by}
                      component={Table.Th}
                      sort={query.by === by ? query.sort : undefined}
                      first={sort}
                      onSort={(sort) => address.change({ by, sort })}
                    >
                      {t(label)}
                    </SortHeading>
                  ))}
                  <Table.Th visibleFrom="sm">{t("Last login")}</Table.Th>
                  <Table.Th visibleFrom="sm" ta="right">
                    {t("Money")}
                  </Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {list.items.map((user) => (
                  <Row key={user.id} user={user} />
                ))}
              </Table.Tbody>
            </Table>
            {list.total === 0 && <Text c="dimmed">{t("Nobody matches that search.")}</Text>}
            <Pager list={list} onChange={address.turnTo} />
          </Panel>
        )}
      </Loaded>
    </AdminPage>
  );
}

export default onlyFor("admin", UsersPage);
