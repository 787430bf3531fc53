import { keepPreviousData, skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api, call, pageOwner, queryClient } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import {
  isSocketConnected,
  sessionQuery,
  setUser,
  socketAsker,
  useSocketEvents,
} from "#site/public/client.ts";
import type { AttemptReply, ContestView } from "../../contests/contract.ts";
import type {
  Live,
  LivePlace,
  OwnRows,
  PartyEdit,
  PartyNews,
  PartyRequests,
  PartyView,
  PlayerEdit,
} from "../contract.ts";
import { withOwnRows } from "../excerpts.ts";

const ask = socketAsker<PartyRequests>();
const POLLED_EVERY = 4 * SECOND;
const BRIEFLY = { brief: "true" };

/** A party, and how far the server's clock is ahead of this device's. */
export interface Room extends PartyView {
  aheadMs: number;
}

function keyOf(id: string): string[] {
  return ["party", id];
}

/** News can overtake a reply. The way here only ever delays the server's time, so its highest lead is the truest. */
function withNews(known: Room | undefined, party: PartyView): Room {
  if (known && known.now > party.now && Date.parse(known.now) - Date.parse(party.now) < 30 * SECOND)
    return known;
  const aheadMs = Date.parse(party.now) - Date.now();
  const isDelayed = known && known.aheadMs > aheadMs && known.aheadMs - aheadMs < 2 * SECOND;
  return { ...party, aheadMs: isDelayed ? known.aheadMs : aheadMs };
}

export function setParty(party: PartyView): void {
  queryClient.setQueryData<Room>(keyOf(party.id), (known) => withNews(known, party));
}

export function useParty(id = ""): UseQueryResult<Room> {
  return useQuery({
    queryKey: keyOf(id),
    enabled: id !== "",
    async queryFn() {
      const party = await call(api.GET("/api/parties/{id}", { params: { path: { id }, query: BRIEFLY } }));
      return withNews(queryClient.getQueryData(keyOf(id)), party);
    },
  });
}

/** With every player, where `useParty` has only the leaders. It is read again when someone joins or points are given. */
export function useWholeParty(
  { id, playerCount, rounds }: PartyView,
  isWanted: boolean,
): UseQueryResult<PartyView> {
  return useQuery({
    queryKey: ["whole-party", id, playerCount, rounds.filter(({ final }) => final).length],
    enabled: isWanted,
    placeholderData: keepPreviousData,
    queryFn: () => call(api.GET("/api/parties/{id}", { params: { path: { id } } })),
  });
}

export function useLivePlace(id: string): LivePlace | undefined {
  return useQuery<LivePlace>({ queryKey: [...keyOf(id), "place"], queryFn: skipToken }).data;
}

export function useLive(id: string): Live | undefined {
  return useQuery<Live>({ queryKey: [...keyOf(id), "live"], queryFn: skipToken }).data;
}

/** Brings the strip above a round's game up to date. */
function updateStrip({ partyId, round }: Live | LivePlace, change: Partial<ContestView>): void {
  const key = ["contest", queryClient.getQueryData<Room>(keyOf(partyId))?.rounds[round - 1]?.id];
  // The strip counts its time left from `updatedAt`.
  const updatedAt = queryClient.getQueryState(key)?.dataUpdatedAt;
  queryClient.setQueryData<ContestView>(key, (known) => known && { ...known, ...change }, { updatedAt });
}

/** Keeps `useParty`, `useLive` and `useLivePlace` current. Without a socket, it polls. */
export function useWatching(partyId: string): void {
  const ownRows = useRef<OwnRows>(undefined);
  const reload = (): void =>
    void queryClient.invalidateQueries({ queryKey: keyOf(partyId), exact: true }, { cancelRefetch: false });
  async function watch(): Promise<void> {
    const reply = await ask("party:watch", { partyId, brief: true });
    if (reply?.ok) setParty(reply.party);
    else reload();
  }
  useSocketEvents<PartyNews>({
    connect: watch,
    "party:own"(rows) {
      ownRows.current = rows;
    },
    "party:changed"(party) {
      setParty(ownRows.current ? withOwnRows(party, ownRows.current) : party);
      ownRows.current = undefined;
    },
    "party:left": reload,
    "party:live"(live) {
      queryClient.setQueryData([...keyOf(live.partyId), "live"], live);
      updateStrip(live, { players: live.playerCount });
    },
    "party:place"(own) {
      queryClient.setQueryData([...keyOf(own.partyId), "place"], own);
      updateStrip(own, { place: own.row.place });
    },
  });
  useEffect(() => {
    if (isSocketConnected()) watch();
    const timer = setInterval(() => isSocketConnected() || document.hidden || reload(), POLLED_EVERY);
    return () => clearInterval(timer);
  }, [partyId]);
}

export function startAttempt(id: string): Promise<AttemptReply> {
  return call(api.POST("/api/parties/{id}/rounds/current/attempt", { params: { path: { id } } }));
}

/** A visitor is a guest afterwards, perhaps by the cookie of a reply whose body was lost. */
export async function join(body: { code: string; nickname?: string }): Promise<PartyView> {
  const { party, userId } = await call(api.POST("/api/parties/join", { params: { query: BRIEFLY }, body }));
  if (userId !== pageOwner.id) setUser(await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 }));
  setParty(party);
  return party;
}

export async function editParty(id: string, body: PartyEdit): Promise<void> {
  setParty(await call(api.PUT("/api/parties/{id}", { params: { path: { id } }, body })));
}

export type RoundOrder = "start" | "pause" | "resume" | "skip" | "end";

export async function orderRound(id: string, order: RoundOrder): Promise<void> {
  const params = { path: { id } };
  setParty((await call(api.POST(`/api/parties/{id}/rounds/current/${order}`, { params }))).party);
}

export async function editPlayer(id: string, userId: string, body: PlayerEdit): Promise<void> {
  const params = { path: { id, userId } };
  setParty(await call(api.PUT("/api/parties/{id}/players/{userId}", { params, body })));
}

export function unseat(id: string, userId: string): Promise<unknown> {
  return call(api.DELETE("/api/parties/{id}/players/{userId}", { params: { path: { id, userId } } }));
}
