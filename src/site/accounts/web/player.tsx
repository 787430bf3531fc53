import { Anchor, Badge, Group, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatDate, t } from "#platform/public/ui.ts";
import type { PublicUser } from "../contract.ts";
import { ROLE_NAMES } from "./member.tsx";

export function Portrait({ user, size }: { user: Pick<PublicUser, "image">; size: number }): ReactNode {
  return (
    <img
      src={user.image}
      alt=""
      width={size}
      height={size}
      style={{ borderRadius: "50%", flex: "none", objectFit: "cover" }}
    />
  );
}

function Label({ children }: { children: string }): ReactNode {
  return (
    <Badge variant="default" size="sm" flex="none">
      {children}
    </Badge>
  );
}

/** A player's picture and name, as lists show them. */
export function PlayerLink({
  user,
  children,
}: {
  user: Pick<PublicUser, "username" | "nickname" | "image"> & { guest?: boolean };
  children?: ReactNode;
}): ReactNode {
  return (
    <Group gap={8} wrap="nowrap" miw={0}>
      <Portrait user={user} size={28} />
      <Anchor
        component={Link}
        to={`/players/${encodeURIComponent(user.username)}`}
        underline="hover"
        truncate
      >
        {user.nickname ?? user.username}
      </Anchor>
      {user.guest && <Label>{t(ROLE_NAMES.guest)}</Label>}
      {children}
    </Group>
  );
}

export function PlayerHeading({ user, children }: { user: PublicUser; children?: ReactNode }): ReactNode {
  return (
    <Group justify="space-between">
      <Group wrap="nowrap" miw={0}>
        <Portrait user={user} size={88} />
        <div>
          <Group gap="xs">
            <Title>{user.nickname ?? user.username}</Title>
            {user.guest && <Label>{t(ROLE_NAMES.guest)}</Label>}
            {user.role !== "user" && <Label>{t(ROLE_NAMES[user.role])}</Label>}
          </Group>
          {user.name && <Text fw={700}>{user.name}</Text>}
          <Text c="dimmed">{t("Joined {date}", { date: formatDate(user.dateRegistered) })}</Text>
        </div>
      </Group>
      {children}
    </Group>
  );
}
