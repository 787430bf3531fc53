import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useParams } from "react-router";
import { Icon, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { PAGES } from "../pages.ts";
import { BlockButton } from "./block-button.tsx";
import { useRecord } from "./queries.ts";
import { nameOf, recordOf } from "./words.ts";

export default function PlayerSection(): ReactNode {
  const { username = "" } = useParams();
  const [user, record] = [useUser(), useRecord(username).data];
  if (user && (!record || record.user.id === user.id)) return null;
  const words = record?.blocked
    ? t("You have blocked {name}.", { name: nameOf(record.user) })
    : record && recordOf(record);
  return (
    <Panel>
      <Group justify="space-between">
        <Text fw={700}>{words ?? t("A duel is the same game for two, each in their own time.")}</Text>
        <Group gap="xs">
          {!record?.blocked && (
            <Button
              component={Link}
              to={`${PAGES.newDuel}?${new URLSearchParams({ opponent: username })}`}
              leftSection={<Icon name="flag" />}
            >
              {t("verb|Challenge")}
            </Button>
          )}
          {record && <BlockButton {...record} />}
        </Group>
      </Group>
    </Panel>
  );
}
