/** For the server and the browser's router alike. */
export const PAGES = {
  legal: "/legal",
  privacy: "/privacy",
  editor: "/admin/legal",
};
