// What counted of a run that came too late. By then a party has led its player away from the game's page.
import { Alert } from "@mantine/core";
import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { queryClient } from "#platform/public/client.ts";

export function noteLateRun(contestId: string, whatCounted: string): void {
  queryClient.setQueryData(["late-run", contestId], whatCounted);
}

export function LateNote({ contestId }: { contestId?: string }): ReactNode {
  const { data } = useQuery<string>({ queryKey: ["late-run", contestId], queryFn: skipToken });
  return data && <Alert color="orange">{data}</Alert>;
}
