import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "#platform/public/client.ts";
import { useRefreshAfter, useSeenShows } from "#site/public/client.ts";
import type { ChallengeDay, ChallengeView } from "../contract.ts";

function withoutUnseen(challenge: ChallengeView, seen: readonly string[]): ChallengeView {
  const isUnseen = challenge.onShow && !seen.includes(challenge.onShow.id);
  return isUnseen ? { ...challenge, progress: 0, done: false } : challenge;
}

/** It is asked again now and then, since a challenge may be done in a terminal, and a day ends. */
export function useChallenges(): UseQueryResult<ChallengeDay> {
  const { seen } = useSeenShows();
  const query = useQuery({
    queryKey: ["challenges"],
    queryFn: () => call(api.GET("/api/challenges")),
    select: (day) => ({ ...day, challenges: day.challenges.map((each) => withoutUnseen(each, seen)) }),
    refetchInterval: 20_000,
  });
  useRefreshAfter("challenges", query.data?.challenges.flatMap(({ onShow }) => onShow?.leftMs ?? []) ?? []);
  return query;
}
