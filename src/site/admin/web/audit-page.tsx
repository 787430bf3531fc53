import { Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call } from "#platform/public/client.ts";
import {
  BY_DATE,
  formatMoment,
  Loaded,
  OrderSelect,
  Pager,
  Panel,
  t,
  useListAddress,
} from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { AdminPage } from "./admin-page.tsx";

function AuditPage(): ReactNode {
  const address = useListAddress(BY_DATE, 30);
  const log = useQuery({
    queryKey: ["admin", "audit", address.query],
    queryFn: () => call(api.GET("/api/admin/audit", { params: { query: address.query } })),
    placeholderData: keepPreviousData,
  });
  return (
    <AdminPage
      title={t("Audit log")}
      lead={t("What admins and moderators did.")}
      aside={<OrderSelect address={address} />}
    >
      <Loaded query={log}>
        {(list) => (
          <Panel>
            {list.items.map(({ id, summary, actorName, date }) => (
              <div key={id}>
                <Text fw={700}>{summary}</Text>
                <Text size="sm" c="dimmed">
                  {t("By {name}, {time}", { name: actorName, time: formatMoment(date) })}
                </Text>
              </div>
            ))}
            <Pager list={list} onChange={address.turnTo} />
          </Panel>
        )}
      </Loaded>
    </AdminPage>
  );
}

export default onlyFor("admin", AuditPage);
