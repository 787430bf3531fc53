// What a host asks of the server.

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, call } from "#platform/public/client.ts";
import { type Question, t } from "#platform/public/ui.ts";
import type { FormatView } from "../../../contests/contract.ts";
import type { ChosenRound } from "../../../playlists/web/game-picker.tsx";
import type { PartyEdit, RoundForm } from "../../contract.ts";
import { LIMITS } from "../../rules/limits.ts";
import { editParty, type Room, setParty } from "../queries.ts";

/** Changes with this scope reach the server in the order in which they were made. */
export function inOrder({ id }: Room): { scope: { id: string } } {
  return { scope: { id: `party/${id}` } };
}

/** The fields that an edit gives just as the party shows them. */
export type Change = Partial<Pick<Room, Exclude<keyof PartyEdit & keyof Room, "teams">>>;

interface Editing {
  /** With the changes that are still on their way, so that a switch or a row moves at once. */
  shown: Room;
  change(change: Change): void;
  error: Error | null;
}

export function useEditing(party: Room): Editing {
  const [pending, setPending] = useState<Change[]>([]);
  const { mutate, error } = useMutation({
    ...inOrder(party),
    mutationFn: (change: Change) => editParty(party.id, change),
    onSettled: (_reply, _error, change) => setPending((all) => all.filter((each) => each !== change)),
  });
  return {
    shown: Object.assign({ ...party }, ...pending),
    change(change) {
      setPending((all) => [...all, change]);
      mutate(change);
    },
    error,
  };
}

/** The rounds that were played and those still planned, as one playlist of the games that the site still offers. */
export function wholeEvening({ rounds, playlist }: Room, formats: FormatView[]): ChosenRound[] {
  return [...rounds.filter(({ skipped }) => !skipped), ...playlist]
    .filter(({ format }) => formats.some(({ id }) => id === format))
    .map(({ format, options, seconds, practice }) => ({ format, options, seconds, practice }))
    .slice(-LIMITS.playlist);
}

export async function startRound(id: string, body: RoundForm): Promise<void> {
  setParty((await call(api.POST("/api/parties/{id}/rounds", { params: { path: { id } }, body }))).party);
}

export function questionBefore(order: "skip" | "end"): Omit<Question, "onConfirm"> {
  return order === "skip"
    ? {
        title: t("Skip this round?"),
        text: t("It stops now, and nobody gets points for it."),
        action: t("Skip the round"),
      }
    : {
        title: t("End the round now?"),
        text: t("Every game counts as it stands."),
        action: t("End the round"),
      };
}

export async function endParty(id: string): Promise<void> {
  setParty(await call(api.POST("/api/parties/{id}/end", { params: { path: { id } } })));
}
