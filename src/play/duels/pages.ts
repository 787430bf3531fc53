/** For the server and the browser's router alike. */
export const PAGES = { duels: "/duels", newDuel: "/duels/new", duel: "/duels/:id" };

export function linkToDuel(id: string): string {
  return `${PAGES.duels}/${id}`;
}
