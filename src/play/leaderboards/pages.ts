/** For the server and the browser's router alike. */
export const PAGES = {
  boards: "/leaderboards",
  board: "/leaderboards/:board",
  moderation: "/admin/boards",
};
