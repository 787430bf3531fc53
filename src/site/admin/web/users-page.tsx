import { Anchor, Button, Group, Table, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import {
  formatDate,
  formatMoney,
  Loaded,
  Pager,
  Panel,
  plural,
  SearchField,
  SortHeading,
  useListAddress,
} from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { Portrait } from "../../accounts/web/player.tsx";
import type { ManagedUser } from "../contract.ts";
import { AdminPage } from "./admin-page.tsx";

const ORDERS = [
  { label: "User", by: "username", sort: "asc" },
  { label: "Role", by: "role", sort: "asc" },
  { label: "Joined", by: "date", sort: "desc" },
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
      <Table.Td>
        {user.guest ? "guest" : user.role}
        {user.suspended && (
          <Text size="sm" fw={700} c="var(--mantine-color-error)" style={{ whiteSpace: "nowrap" }}>
            suspended
          </Text>
        )}
      </Table.Td>
      <Table.Td>{formatDate(user.dateRegistered)}</Table.Td>
      <Table.Td visibleFrom="sm">{user.isUnclaimed ? "Not yet" : formatDate(user.lastLoginDate)}</Table.Td>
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
      title="Users"
      lead={users.data && plural(users.data.total, "account")}
      aside={
        <Group gap="xs">
          <SearchField address={address} label="Search name or e-mail" />
          <Button component="a" href="/api/admin/users.csv" download size="md" variant="default">
            Export members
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
                      {label}
                    </SortHeading>
                  ))}
                  <Table.Th visibleFrom="sm">Last login</Table.Th>
                  <Table.Th visibleFrom="sm" ta="right">
                    Money
                  </Table.Th>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {list.items.map((user) => (
                  <Row key={user.id} user={user} />
                ))}
              </Table.Tbody>
            </Table>
            {list.total === 0 && <Text c="dimmed">Nobody matches that search.</Text>}
            <Pager list={list} onChange={address.turnTo} />
          </Panel>
        )}
      </Loaded>
    </AdminPage>
  );
}

export default onlyFor("admin", UsersPage);
