import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { Page, type PageProps, Tabs, t } from "#platform/public/ui.ts";
import { useUser } from "../../accounts/web/session.ts";

export function AdminPage(props: PageProps): ReactNode {
  const forAdmins = useUser()?.role === "admin" && {
    [msg("Site")]: "/admin/site",
    [msg("Legal")]: "/admin/legal",
    [msg("Users")]: "/admin/users",
    [msg("Invitations")]: "/admin/invites",
    [msg("Roster")]: "/admin/roster",
    [msg("Sign-on")]: "/admin/sso",
    [msg("Audit log")]: "/admin/audit",
  };
  const links = {
    [forAdmins ? msg("Overview") : msg("Tools")]: "/admin",
    [msg("Boards")]: "/admin/boards",
    ...forAdmins,
  };
  return <Page {...props} tabs={<Tabs name={t("Admin")} links={links} />} />;
}
