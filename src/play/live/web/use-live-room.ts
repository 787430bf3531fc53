// A live room as a page follows it, on a socket of its own.
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createContext, useContext, useEffect, useState } from "react";
import { io, type Socket } from "socket.io-client";
import type { HeldInput } from "#kernel/input-runs.ts";
import type { LiveGame, LiveSeat } from "#kernel/live-game.ts";
import { Recording } from "#kernel/recording.ts";
import { api, call, refresh, SESSION_KEY } from "#platform/public/client.ts";
import type { ReplyOf } from "#platform/public/contract.ts";
import { pollWhereBlocked, SECOND } from "#platform/public/shared.ts";
import { t } from "#platform/public/ui.ts";
import type { LiveNews, LiveRequests, RoomView } from "../contract.ts";
import { inputsOf, type Seated, simulationOf } from "../replay.ts";
import { LiveSession } from "../session.ts";
import { fromNumbers } from "../snapshot.ts";
import { createDeltaDecoder } from "../varints.ts";

const RETRY_MS = 2 * SECOND;
const TIME_LIMIT_MS = 4 * SECOND;
const LOOK_EVERY_MS = SECOND / 5;
/** With no snapshot for this long the page says so, and after that long it makes a new connection. */
const SILENCE = { shownMs: 1.5 * SECOND, mostMs: 6 * SECOND };
/** These are about one input, and the next may be taken. */
const INPUT_REFUSALS = ["live/impossible-input", "live/old-input", "live/too-quick", "live/not-playing"];
const FINAL_REFUSALS = ["live/not-found", "live/not-in", "live/too-many-viewers", "contests/not-found"];

/** On a big screen, its token. */
export const ScreenToken = createContext<string | undefined>(undefined);

export type LiveStatus =
  | "connecting"
  | "waiting"
  | "running"
  | "paused"
  | "ended"
  | "void"
  | "needs-websocket"
  /** The server has other rules than this page. */
  | "outdated"
  | "refused";

export interface LiveRoom<Setup, State> {
  id: string;
  status: LiveStatus;
  /** It outlasts a lost connection. A round that starts again has a new one. */
  session: LiveSession<Setup, State> | undefined;
  view: RoomView | undefined;
  /** Why it is `refused`. */
  error?: string;
}

function asSetupOf<Setup>(game: LiveGame<Setup>, view: { setup?: unknown }): Setup;
function asSetupOf(_game: LiveGame, { setup }: { setup?: unknown }): unknown {
  return setup;
}

/** Calls `show` with each change, until the function that it gives is called. */
function followRoom<Setup, State>(
  game: LiveGame<Setup, State>,
  id: string,
  screen: string | undefined,
  show: (room: LiveRoom<Setup, State>) => void,
): () => void {
  const socket: Socket = io({
    auth: { screen },
    forceNew: true,
    autoConnect: false,
    timeout: TIME_LIMIT_MS,
    reconnectionDelay: SECOND / 4,
    reconnectionDelayMax: RETRY_MS,
  });
  pollWhereBlocked(socket.io);
  let room: LiveRoom<Setup, State> = { id, status: "connecting", session: undefined, view: undefined };
  let joined: { decode(bytes: Uint8Array): number[]; driver: number; roundTripMs: number } | undefined;
  let obstacle: "needs-websocket" | "outdated" | "refused" | undefined;
  let isClosed = false;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function statusNow(): LiveStatus {
    const { view, session } = room;
    if (view?.status === "ended" || view?.status === "void") return view.status;
    if (obstacle) return obstacle;
    if (!joined || !session) return "connecting";
    if (view?.status === "paused") return "paused";
    const { latest, heardAt } = session;
    if (!latest || performance.now() - heardAt > SILENCE.shownMs) return "connecting";
    return session.countdownMs > 0 && latest.clock < latest.tick ? "waiting" : "running";
  }

  function update(changes?: Partial<LiveRoom<Setup, State>>): void {
    room = { ...room, ...changes };
    const status = statusNow();
    if (!changes && status === room.status) return;
    room = { ...room, status };
    show(room);
  }

  function giveUp(why: typeof obstacle, error?: string): void {
    obstacle = why;
    socket.disconnect();
    update({ error });
  }

  function hear(view: RoomView, isNewConnection = false): void {
    if (view.game !== game.id || view.rulesVersion !== game.version) {
      giveUp("outdated");
      return;
    }
    const key = [id, view.restarts, view.seat].join("/");
    const kept = room.session?.key === key ? room.session : undefined;
    const session =
      kept ?? new LiveSession(game, key, asSetupOf(game, view), view.seats, view.seat ?? undefined);
    session.seats = view.seats;
    session.heardAt = performance.now();
    if (joined && (isNewConnection || !kept))
      session.connect({
        ...joined,
        send: (message) => socket.connected && socket.emit("live:input", message),
      });
    update({ view, session });
  }

  function reconnectSoon(): void {
    clearTimeout(retry);
    retry = setTimeout(() => socket.disconnect().connect(), RETRY_MS);
  }

  function join(): void {
    const askedAt = performance.now();
    clearTimeout(retry);
    socket
      .timeout(2 * TIME_LIMIT_MS)
      .emit("live:join", { roomId: id }, (error: Error | null, reply: ReplyOf<LiveRequests["live:join"]>) => {
        if (isClosed) return;
        if (error) return reconnectSoon();
        if (reply.ok) {
          joined = {
            decode: createDeltaDecoder(),
            driver: reply.driver,
            roundTripMs: performance.now() - askedAt,
          };
          obstacle = undefined;
          return hear(reply.room, true);
        }
        if (FINAL_REFUSALS.includes(reply.code)) return giveUp("refused", reply.error);
        if (reply.code === "live/needs-websocket") obstacle = "needs-websocket";
        socket.io.engine.once("upgrade", join);
        reconnectSoon();
        update();
      });
  }

  /** Socket.IO does not come back by itself once the server has turned it away, mostly for a session that wants renewing. */
  function hungUp(): void {
    if (socket.active) return;
    if (!screen) refresh(...SESSION_KEY);
    reconnectSoon();
  }

  const looking = setInterval(() => {
    const silentMs = performance.now() - (room.session?.heardAt ?? 0);
    if (joined && room.view?.status === "open" && silentMs > SILENCE.mostMs) socket.io.engine.close();
    update();
  }, LOOK_EVERY_MS);

  socket
    .on("connect", join)
    .on("connect_error", hungUp)
    .on("disconnect", (reason) => {
      joined = undefined;
      if (reason !== "io client disconnect") hungUp();
    })
    .on("live:changed", (view: RoomView) => hear(view))
    .on("live:snapshot", (bytes: ArrayBuffer) => {
      if (joined) room.session?.receive(fromNumbers(joined.decode(new Uint8Array(bytes))));
    })
    .on("live:refused", ({ code, error }: LiveNews["live:refused"]) => {
      if (!INPUT_REFUSALS.includes(code)) giveUp("refused", error);
    })
    .connect();
  return () => {
    isClosed = true;
    socket.off().disconnect();
    clearTimeout(retry);
    clearInterval(looking);
  };
}

/** Joins a room, as the player of a seat if the user has one, and otherwise as a watcher. */
export function useLiveRoom<Setup, State>(game: LiveGame<Setup, State>, id: string): LiveRoom<Setup, State> {
  const screen = useContext(ScreenToken);
  const [room, setRoom] = useState<LiveRoom<Setup, State>>();
  useEffect(() => followRoom(game, id, screen, setRoom), [game, id, screen]);
  return room?.id === id ? room : { id, status: "connecting", session: undefined, view: undefined };
}

export interface LiveReplay<Setup, State> {
  setup: Setup;
  seats: LiveSeat[];
  /** The user's. */
  seat: number | undefined;
  showsOnlyTop: boolean;
  /** Its `state` is changed in place. */
  recording: Recording<Seated<Setup>, State, HeldInput>;
}

export function useLiveReplay<Setup, State>(
  game: LiveGame<Setup, State>,
  id: string,
): UseQueryResult<LiveReplay<Setup, State>> {
  return useQuery({
    queryKey: ["live-replay", id],
    staleTime: "static",
    gcTime: 0,
    structuralSharing: false,
    async queryFn() {
      const view = await call(api.GET("/api/live/{id}/replay", { params: { path: { id } } }));
      if (view.game !== game.id || view.rulesVersion !== game.version)
        throw new Error(t("This game was played under other rules, so it cannot be shown."));
      const records = view.inputs.map((text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
      const [setup, { seats, seat, showsOnlyTop }] = [asSetupOf(game, view), view];
      const recording = new Recording(simulationOf(game), {
        setup,
        seats: seats.length,
        inputs: inputsOf(game, records),
      });
      return { setup, seats, seat: seat ?? undefined, showsOnlyTop, recording };
    },
  });
}
