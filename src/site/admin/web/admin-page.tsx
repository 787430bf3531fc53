import type { ReactNode } from "react";
import { Page, type PageProps, Tabs } from "#platform/public/ui.ts";
import { useUser } from "../../accounts/web/session.ts";

export function AdminPage(props: PageProps): ReactNode {
  const forAdmins = useUser()?.role === "admin" && {
    Site: "/admin/site",
    Legal: "/admin/legal",
    Users: "/admin/users",
    Invitations: "/admin/invites",
    Roster: "/admin/roster",
    "Sign-on": "/admin/sso",
    "Audit log": "/admin/audit",
  };
  const links = { [forAdmins ? "Overview" : "Tools"]: "/admin", Boards: "/admin/boards", ...forAdmins };
  return <Page {...props} tabs={<Tabs name="Admin" links={links} />} />;
}
