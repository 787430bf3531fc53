// What passes between the process that runs a room and those that hold its viewers' sockets, which may be the same.
import { perServer, type Services } from "#platform/public/server.ts";
import { newId } from "#platform/public/store.ts";
import type { InputMessage, InputRefusal } from "../room.ts";

/** Stands for a seat's number. */
export const WATCHER = -1;

interface Messages {
  /** These seats have viewers at that process. It is repeated for as long as they do. A newcomer gets a snapshot at once. */
  interest: { roomId: string; process: string; seats: number[]; newcomer?: number };
  inputs: [roomId: string, seat: number, driver: number, message: InputMessage][];
  snapshots: {
    roomId: string;
    bySeat: [seat: number, numbers: number[]][];
    refusals: [driver: number, code: InputRefusal][];
  };
}

export interface Topic<Message> {
  /** The one listener of this process. */
  hear?(message: Message): void;
  /** Through Socket.IO's adapter. It may be lost, and whatever comes next makes up for it. */
  sendToOthers(message: Message): void;
}

type Relay = { process: string } & { [Name in keyof Messages]: Topic<Messages[Name]> };

function createTopic<Message>({ realtime }: Services, name: string): Topic<Message> {
  const topic: Topic<Message> = {
    sendToOthers: realtime.volatile<Message>(`live:${name}`, (message) => topic.hear?.(message)),
  };
  return topic;
}

export const relayOf = perServer(
  (services): Relay => ({
    process: newId(),
    interest: createTopic(services, "interest"),
    inputs: createTopic(services, "inputs"),
    snapshots: createTopic(services, "snapshots"),
  }),
);
