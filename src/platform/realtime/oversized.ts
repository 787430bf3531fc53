// A message that is too large is never parsed, and its sender is told the limit.
import type { Socket } from "socket.io";
import { Decoder, Encoder } from "socket.io-parser";
import { tooLarge } from "../http/errors.ts";

const MAX_MESSAGE_BYTES = 16 * 1024;
/** Past this, a message is not even received, and its connection is closed. */
export const MAX_RECEIVED_BYTES = 1024 * 1024;

/** An event's packet up to its payload: the type, any namespace, and any number to acknowledge it by. */
const EVENT_HEAD = /^2(\/[^,]{0,100},)?\d{0,16}(?=\[)/;
/** The event that stands in for it. */
const OVERSIZED = "message:oversized";

class LimitedDecoder extends Decoder {
  override add(packet: string | Buffer): void {
    if (Buffer.byteLength(packet) <= MAX_MESSAGE_BYTES) {
      super.add(packet);
      return;
    }
    const head = typeof packet === "string" && packet.match(EVENT_HEAD)?.[0];
    // Socket.IO closes the connection.
    if (!head) throw tooLarge("message", MAX_MESSAGE_BYTES);
    super.add(head + JSON.stringify([OVERSIZED]));
  }
}

export const limitedParser = { Encoder, Decoder: LimitedDecoder };

export function answerOversized(socket: Socket): void {
  socket.on(OVERSIZED, (acknowledge: unknown) => {
    const { message, code } = tooLarge("message", MAX_MESSAGE_BYTES);
    const answer = { ok: false, error: message, code };
    if (typeof acknowledge === "function") acknowledge(answer);
    else socket.emit("message:refused", answer);
  });
}
