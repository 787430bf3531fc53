export const PAGES = { room: "/live/:id", replay: "/live/:id/replay" } as const;
