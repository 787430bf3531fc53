import type { UseMutationResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError } from "#platform/public/client.ts";
import { Confirm, t } from "#platform/public/ui.ts";

/** The part of a start's request that makes room for it. */
// biome-ignore lint/suspicious/noConfusingVoidType: it lets a button start a game with no argument
export type Room = { discardOldest: true } | void;

/** Asks once a start has been refused for too many unfinished games. */
export function AskForRoom<Begun>({ begin }: { begin: UseMutationResult<Begun, Error, Room> }): ReactNode {
  const { error } = begin;
  if (!(error instanceof ApiError) || error.reply.code !== "chase/too-many-games") return null;
  const question = {
    title: t("Discard your oldest unfinished game?"),
    text: `${error.message} ${t("The oldest may be waiting in another browser. If you discard it, its score never counts.")}`,
    action: t("Discard it and play"),
    onConfirm: () => begin.mutate({ discardOldest: true }),
  };
  return <Confirm question={question} onClose={begin.reset} />;
}
