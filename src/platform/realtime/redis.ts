// A quicker way between processes than the store's, for what is shown and never saved.
import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import { Server } from "socket.io";
import type { Log } from "../log.ts";

const RETRY_MS = 1000;
/** A server that has left a message unanswered for this long counts as away. */
const SILENCE_MS = 2000;

export interface RedisRelay {
  /** Gives false, and sends nothing, while Redis is away. */
  send(topic: string, message: unknown): boolean;
  close(): void;
}

/** It connects in the background, and again whenever it must. */
export function openRedisRelay(
  url: string,
  log: Log,
  hear: (topic: string, message: unknown) => void,
): RedisRelay {
  const options = { retryStrategy: () => RETRY_MS, maxRetriesPerRequest: null };
  const subscriber = new Redis(url, options);
  const publisher = new Redis(url, {
    ...options,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    socketTimeout: SILENCE_MS,
  });
  let hasWarned = false;
  function warn({ message }: Error): void {
    if (!hasWarned)
      log.warn(
        `Redis is away (${message}). Until it is back, live games pass between processes through the database.`,
      );
    hasWarned = true;
  }
  for (const client of [subscriber, publisher]) {
    // The adapter awaits none of its commands, so one that failed would end the process.
    const sendCommand = client.sendCommand.bind(client);
    client.sendCommand = (command, ...rest) => {
      command.promise.catch(() => {});
      return sendCommand(command, ...rest);
    };
    client.on("error", warn).on("ready", () => {
      hasWarned = false;
    });
  }
  const relay = new Server({ adapter: createAdapter(publisher, subscriber, { key: "pitstop" }) }).of("/");
  relay.on<string>("relayed", hear);
  return {
    send: (topic, message) => publisher.status === "ready" && relay.serverSideEmit("relayed", topic, message),
    close() {
      for (const client of [subscriber, publisher]) client.disconnect();
    },
  };
}
