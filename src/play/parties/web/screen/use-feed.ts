import { useEffect, useState } from "react";
import { io, type Socket } from "socket.io-client";
import type { ReplyOf } from "#platform/public/contract.ts";
import { pollWhereBlocked, SCREEN_COOKIE } from "#platform/public/shared.ts";
import type { Live, PartyRequests, PartyView } from "../../contract.ts";

const RETRY_MS = 2000;
const TIME_LIMIT_MS = 8000;
/** A message that seems this much later than the quickest one was slow. Beyond it, a clock was set. */
const SLOW_MESSAGE_MS = 1500;
const UNKNOWN_TOKEN = "parties/no-such-screen";

export interface Watched {
  party: PartyView;
  /** How far the server's clock is ahead of this one. */
  aheadMs: number;
  socket: Socket;
  token: string;
}

export interface Feed {
  watched: Watched | undefined;
  live: Live | undefined;
  link: "down" | "up" | "refused";
}

/** So that a private site shows this browser the rounds' pictures. */
function keepToken(token: string): void {
  const { name, separator, most } = SCREEN_COOKIE;
  const kept = document.cookie.match(`(?:^|; )${name}=([^;]+)`)?.[1]?.split(separator) ?? [];
  const tokens = [...new Set([encodeURIComponent(token), ...kept])].slice(0, most);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a classroom often lacks.
  document.cookie = `${name}=${tokens.join(separator)}; path=/; samesite=strict`;
}

/** Watches a party on a socket of its own, which gives up only when the token is unknown. */
export function useFeed(token: string): Feed {
  const [watched, setWatched] = useState<Watched>();
  const [live, setLive] = useState<Live>();
  const [link, setLink] = useState<Feed["link"]>("down");

  useEffect(() => {
    const socket: Socket = io({
      auth: { screen: token },
      forceNew: true,
      autoConnect: false,
      timeout: TIME_LIMIT_MS,
      reconnectionDelayMax: RETRY_MS,
    });
    pollWhereBlocked(socket.io);
    let awaitedId: string | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;

    function hear(party: PartyView): void {
      // The same token now admits to the room's next party.
      if (party.nextId && party.nextId !== awaitedId) {
        awaitedId = party.nextId;
        socket.disconnect().connect();
      }
      const seen = Date.parse(party.now) - Date.now();
      setWatched((old) => {
        const wasSlow = old && seen < old.aheadMs && old.aheadMs - seen < SLOW_MESSAGE_MS;
        return { party, socket, token, aheadMs: wasSlow ? old.aheadMs : seen };
      });
    }

    function failed(code?: string): void {
      setLink(code === UNKNOWN_TOKEN ? "refused" : "down");
      clearTimeout(retry);
      if (code === UNKNOWN_TOKEN) return;
      // Socket.IO comes back by itself from a lost connection, but not after the server has turned it away.
      retry = setTimeout(() => {
        if (socket.connected) watch();
        else if (!socket.active) socket.connect();
      }, RETRY_MS);
    }

    function watch(): void {
      clearTimeout(retry);
      socket
        .timeout(TIME_LIMIT_MS)
        .emit(
          "party:watch",
          { brief: true },
          (error: Error | null, reply: ReplyOf<PartyRequests["party:watch"]>) => {
            if (error) return failed();
            if (!reply.ok) return failed(reply.code);
            keepToken(token);
            hear(reply.party);
            setLink("up");
          },
        );
    }

    socket
      .on("connect", watch)
      .on("connect_error", (error: Error & { data?: { code?: string } }) => failed(error.data?.code))
      .on("disconnect", () => failed())
      .on("party:changed", hear)
      .on("party:live", setLive)
      .connect();
    return () => {
      socket.off().disconnect();
      clearTimeout(retry);
    };
  }, [token]);

  return { watched, live, link };
}
