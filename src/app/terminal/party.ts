// Joining a party from the terminal, and waiting there for its rounds of Socket Says.

import { setTimeout as sleep } from "node:timers/promises";
import { confirm, input } from "@inquirer/prompts";
import type { Socket } from "socket.io-client";
import type { ServerEvents } from "#features/socket-says/contract.ts";
import { type OpenLobby, TIME_LIMIT_MS } from "#features/socket-says/terminal/connection.ts";
import { rememberDevice } from "#features/socket-says/terminal/memory.ts";
import { draw, isEnter, page, readKeys } from "#features/socket-says/terminal/screen.ts";
import { t } from "#platform/public/shared.ts";
import { type AtParty, partyFrame } from "./party-view.ts";

const FRAME_MS = 100;
const RETRY_MS = 1000;

export const partyLobby: OpenLobby = (link) => {
  let seat: AtParty | undefined;
  const isOn = (): boolean => seat !== undefined && seat.party.status !== "ended";

  /** Without a login, the player becomes a guest, whom this computer remembers so that the seat is held. */
  async function join(context?: { signal: AbortSignal }): Promise<string> {
    const code = (await input({ message: t("The party's code:") }, context)).trim();
    if (!code) return "";
    for (
      let message = link.menu ? t("Nickname (Enter for your own name):") : t("Nickname:");
      ;
      message = t("That one is taken. Nickname:")
    ) {
      const nickname = (await input({ message }, context)).trim();
      const reply = await link.request("party:join", { code, nickname: nickname || undefined });
      if (!reply.ok && reply.code === "parties/nickname-taken") continue;
      if (!reply.ok) return reply.error;
      if (reply.token) {
        [link.token, link.deviceToken] = [reply.token, reply.deviceToken];
        rememberDevice(link.origin, reply.deviceToken);
      }
      seat = { party: reply.party, userId: reply.userId };
      return "";
    }
  }

  /** A new connection follows no party. */
  async function rejoin(): Promise<void> {
    if (!seat || !isOn()) return;
    const reply = await link.request("party:join", { code: seat.party.code });
    if (reply.ok || !isOn()) return;
    if (reply.code.startsWith("parties/")) seat = undefined;
    else if (link.socket.connected) setTimeout(rejoin, RETRY_MS);
  }

  async function leave({ party, userId }: AtParty): Promise<string> {
    page([""]);
    const question = { message: t("Leave the party? Your points wait for you."), default: false };
    if (!(await confirm(question, { signal: link.interruption.signal }))) return "";
    const response = await fetch(`${link.origin}/api/parties/${party.id}/players/${userId}`, {
      method: "DELETE",
      headers: { authorization: `Bearer ${link.token}` },
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    }).catch(() => undefined);
    seat = undefined;
    return response?.ok
      ? t("You have left the party.")
      : t("The server did not hear that you left the party.");
  }

  async function watch(): Promise<string> {
    let isDone = false;
    const stopKeys = readKeys((key) => {
      isDone ||= key.name === "escape" || (isEnter(key) && !isOn());
    });
    while (seat && !link.phase && !isDone) {
      draw(partyFrame(seat, link.socket.connected));
      await sleep(FRAME_MS);
    }
    stopKeys();
    if (link.phase) return "";
    if (!seat) return t("You are no longer in the party.");
    if (isOn()) return leave(seat);
    seat = undefined;
    return "";
  }

  const news: Socket<ServerEvents> = link.socket;
  news.on("prompt:menu", rejoin);
  news.on("party:changed", (party) => {
    seat &&= { ...seat, party };
  });
  for (const event of ["party:left", "prompt:login"] as const)
    news.on(event, () => {
      seat = undefined;
    });
  return {
    label: t("Join a party"),
    description: t("With its code. It needs no account"),
    join,
    watch,
    isIn: () => seat !== undefined,
  };
};
