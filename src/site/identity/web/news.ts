import { useQuery } from "@tanstack/react-query";
import { api, call, site } from "#platform/public/client.ts";

const EVERY_MS = 60_000;

type News = Pick<typeof site, "announcement" | "private" | "legalNotices">;

/** What of the site's identity must reach a page that is already open. The rest changes at its next load. */
export function useSiteNews(): News {
  return (
    useQuery<News>({
      queryKey: ["site"],
      queryFn: () => call(api.GET("/api/site")),
      initialData: site,
      staleTime: EVERY_MS,
      refetchInterval: EVERY_MS,
    }).data ?? site
  );
}
