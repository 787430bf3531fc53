import { refresh } from "#platform/public/client.ts";
import type { AccountNews } from "../contract.ts";
import { useSocketEvents } from "./socket.ts";

/** Keeps the menu and the pages up with what an admin or another device does to the account. */
export default function FollowAccount(): null {
  useSocketEvents<AccountNews>({ "account:changed": () => refresh("session") });
  return null;
}
