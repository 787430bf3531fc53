import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { sum } from "#kernel/numbers.ts";
import { api, call } from "#platform/public/client.ts";
import { useRefreshAfter, useSeenShows } from "../../spoilers/web/queries.ts";
import type { WalletView } from "../contract.ts";

function withoutUnseen({ balance, onShow }: WalletView, seen: readonly string[]): WalletView {
  const unseen = onShow.filter(({ id }) => !seen.includes(id));
  return { balance: Math.max(0, balance - sum(unseen.map(({ money }) => money))), onShow: unseen };
}

/** A member's wallet, without the winnings of a game that they have yet to see. */
export function useWallet(): UseQueryResult<WalletView> {
  const { seen } = useSeenShows();
  const query = useQuery({
    queryKey: ["wallet"],
    queryFn: () => call(api.GET("/api/wallet")),
    select: (wallet) => withoutUnseen(wallet, seen),
  });
  useRefreshAfter("wallet", query.data?.onShow.map(({ leftMs }) => leftMs) ?? []);
  return query;
}
