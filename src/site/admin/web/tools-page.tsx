import { Anchor, Stack, Text, Title } from "@mantine/core";
import { type ComponentType, lazy, type ReactNode, Suspense } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import type { StaffTool } from "#platform/public/client.ts";
import { Cards, Loading, t } from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { useUser } from "../../accounts/web/session.ts";
import { AdminPage } from "./admin-page.tsx";

const Overview = lazy(() => import("./overview/overview.tsx"));

const FOR_ADMINS: StaffTool[] = [
  {
    label: msg("Manage users"),
    text: msg("Roles, names, money, forgotten passwords, suspension and deletion."),
    to: "/admin/users",
  },
  {
    label: msg("Invite people"),
    text: msg("A link and a QR code, with which they sign up."),
    to: "/admin/invites",
  },
  {
    label: msg("Add a class"),
    text: msg("Accounts from a spreadsheet, with a slip to print for each."),
    to: "/admin/roster",
  },
  {
    label: msg("Read the audit log"),
    text: msg("What every admin and moderator did, and when."),
    to: "/admin/audit",
  },
];
const GROUPS = {
  label: msg("Lead a group"),
  text: msg("A class or a department, with its homework."),
  to: "/groups",
};
const BOARDS = {
  label: msg("Strike scores"),
  text: msg("Take an entry off a leaderboard."),
  to: "/admin/boards",
};

function Tools({ tools }: { tools: StaffTool[] }): ReactNode {
  const isAdmin = useUser()?.role === "admin";
  return (
    <AdminPage title={isAdmin ? t("Admin") : t("Moderation")} lead={t("All that you do here is logged.")}>
      {isAdmin && (
        <>
          <Suspense fallback={<Loading />}>
            <Overview />
          </Suspense>
          <Title order={2}>{t("Tools")}</Title>
        </>
      )}
      <Cards>
        {[...(isAdmin ? FOR_ADMINS : []), GROUPS, BOARDS, ...tools].map(({ label, text, to }) => (
          <Stack component="li" key={label} p="lg" gap={4}>
            <Anchor component={Link} to={to} size="lg" fw={800}>
              {t(label)}
            </Anchor>
            <Text c="dimmed">{t(text)}</Text>
          </Stack>
        ))}
      </Cards>
    </AdminPage>
  );
}

export function toolsPage(tools: StaffTool[]): ComponentType {
  return onlyFor("moderator", () => <Tools tools={tools} />);
}
