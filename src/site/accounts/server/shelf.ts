// A suspended player's rows are filed under another name than their board's. Lists, counts and places then leave them
// out at no cost, and nothing is lost.
import type { Reader } from "#platform/public/store.ts";
import { users } from "./collections.ts";

const SHELF = "suspended/";

export function unshelved(board: string): string {
  return board.startsWith(SHELF) ? board.slice(SHELF.length) : board;
}

export function shelved(board: string, isSuspended = true): string {
  return (isSuspended ? SHELF : "") + unshelved(board);
}

export async function isSuspended(reader: Reader, userId: string): Promise<boolean> {
  return (await reader.get(users, userId))?.suspension !== undefined;
}
