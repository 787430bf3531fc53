/** For the server and the browser's router alike. */
export const PAGES = {
  tools: "/admin",
  users: "/admin/users",
  user: "/admin/users/:id",
  invites: "/admin/invites",
  roster: "/admin/roster",
  audit: "/admin/audit",
};
