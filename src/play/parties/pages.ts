export const PAGES = {
  parties: "/party",
  party: "/party/:id",
  door: "/join",
  join: "/join/:code",
  screen: "/screen/:token",
} as const;
