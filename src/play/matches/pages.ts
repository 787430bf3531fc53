export const PAGES = { match: "/matches/:id" } as const;
