import { setTimeout as sleep } from "node:timers/promises";
import { confirm, input } from "@inquirer/prompts";
import { type AtParty, atParty, type Connection, TIME_LIMIT_MS } from "./connection.ts";
import { rememberDevice } from "./memory.ts";
import { partyFrame } from "./party-view.ts";
import { draw, isEnter, page, readKeys } from "./screen.ts";

const FRAME_MS = 100;

/** Without a login, the player becomes a guest, whom this computer remembers so that the seat is held. */
export async function joinParty(link: Connection, context?: { signal: AbortSignal }): Promise<string> {
  const code = (await input({ message: "The party's code:" }, context)).trim();
  if (!code) return "";
  for (
    let message = link.menu ? "Nickname (Enter for your own name):" : "Nickname:";
    ;
    message = "That one is taken. Nickname:"
  ) {
    const nickname = (await input({ message }, context)).trim();
    const reply = await link.request("party:join", { code, nickname: nickname || undefined });
    if (!reply.ok && reply.code === "parties/nickname-taken") continue;
    if (!reply.ok) return reply.error;
    if (reply.token) {
      [link.token, link.deviceToken] = [reply.token, reply.deviceToken];
      rememberDevice(link.origin, reply.deviceToken);
    }
    link.party = atParty(reply.party, reply.userId);
    return "";
  }
}

async function leaveParty(link: Connection, { party, userId }: AtParty): Promise<string> {
  page([""]);
  const question = { message: "Leave the party? Your points wait for you.", default: false };
  if (!(await confirm(question, { signal: link.interruption.signal }))) return "";
  const response = await fetch(`${link.origin}/api/parties/${party.id}/players/${userId}`, {
    method: "DELETE",
    headers: { authorization: `Bearer ${link.token}` },
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).catch(() => undefined);
  link.party = undefined;
  return response?.ok ? "You have left the party." : "The server did not hear that you left the party.";
}

/** Shows the table until a round of Socket Says begins, or the player's party is over. Gives what the menu should say. */
export async function watchParty(link: Connection): Promise<string> {
  let isDone = false;
  const stopKeys = readKeys((key) => {
    isDone ||= key.name === "escape" || (isEnter(key) && link.party?.party.status === "ended");
  });
  while (link.party && !link.phase && !isDone) {
    draw(partyFrame(link.party, link.socket.connected));
    await sleep(FRAME_MS);
  }
  stopKeys();
  if (link.phase) return "";
  if (!link.party) return "You are no longer in the party.";
  if (link.party.party.status !== "ended") return leaveParty(link, link.party);
  link.party = undefined;
  return "";
}
