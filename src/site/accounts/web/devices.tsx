import { Badge, Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import Bowser from "bowser";
import { type ReactNode, useState } from "react";
import { api, call, refresh, useAction } from "#platform/public/client.ts";
import { ActionButton, formatMoment, Loaded, Pager, Panel, t } from "#platform/public/ui.ts";
import type { DeviceList } from "../contract.ts";

function nameOf(userAgent: string): string {
  if (!userAgent) return t("A terminal or a program");
  const { browser, os } = Bowser.parse(userAgent);
  return browser.name && os.name
    ? t("{browser} on {system}", { browser: browser.name, system: os.name })
    : userAgent;
}

function Device({ id, userAgent, lastUsed, current }: DeviceList["items"][number]): ReactNode {
  const end = useAction({
    mutationFn: () => call(api.DELETE("/api/user/devices/{id}", { params: { path: { id } } })),
    onSettled: () => refresh("devices"),
  });
  return (
    <Group wrap="nowrap">
      <Text fw={700} flex={1}>
        {nameOf(userAgent)}
        <Text span display="block" size="sm" c="dimmed">
          {t("Last used {time}", { time: formatMoment(lastUsed) })}
        </Text>
      </Text>
      {current ? (
        <Badge variant="default">{t("This one")}</Badge>
      ) : (
        <ActionButton action={end} variant="default">
          {t("Log it out")}
        </ActionButton>
      )}
    </Group>
  );
}

export function Devices(): ReactNode {
  const [page, setPage] = useState(1);
  const devices = useQuery({
    queryKey: ["devices", page],
    queryFn: () => call(api.GET("/api/user/devices", { params: { query: { page } } })),
  });
  const endOthers = useAction({
    mutationFn: () => call(api.DELETE("/api/user/devices", { body: { keepCurrent: true } })),
    onSuccess: () => refresh("devices").then(() => setPage(1)),
  });
  return (
    <Panel title={t("Where you are logged in")}>
      <Loaded query={devices}>
        {(list) => (
          <>
            {list.items.map((device) => (
              <Device key={device.id} {...device} />
            ))}
            <Pager list={list} onChange={setPage} />
            {list.total > 2 && (
              <ActionButton action={endOthers} color="navy" size="md">
                {t("Log all the others out")}
              </ActionButton>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
