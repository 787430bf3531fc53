export const PAGES = { match: "/matches/:id", report: "/matches/:id/report" } as const;
