import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, call } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { ShowView } from "#site/public/contract.ts";
import type { Board, Period, Standings } from "../contract.ts";

/** The boards that this visitor may see. */
export function useBoards(): UseQueryResult<Board[]> {
  const isMember = useUser()?.guest === false;
  return useQuery({
    queryKey: ["boards"],
    queryFn: () => call(api.GET("/api/leaderboards")),
    select: ({ boards }) => boards.filter(({ membersOnly }) => isMember || !membersOnly),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export function standingsQuery(
  board: string,
  period: Period,
  groupId?: string,
): { queryKey: string[]; queryFn(): Promise<Standings> } {
  return {
    queryKey: ["standings", board, period, ...(groupId ? [groupId] : [])],
    queryFn: () =>
      call(api.GET("/api/leaderboards/{board}", { params: { path: { board }, query: { period, groupId } } })),
  };
}

export function nameOf({ game, title }: Board): string {
  return t("{game}: {board}", { game: t(game), board: t(title) });
}

/** The one of these games whose result the board could give away. */
export function showOn({ id }: Board, shows: ShowView[]): ShowView | undefined {
  return shows.findLast(({ boards }) => boards.includes(id));
}
