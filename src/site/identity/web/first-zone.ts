import { useEffect } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import { useUser } from "../../accounts/web/session.ts";

async function giveZone(): Promise<void> {
  // Asked afresh, since another admin may have been first.
  if ((await call(api.GET("/api/site"))).timeZoneSource !== "none") return;
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  await call(api.PUT("/api/admin/site", { body: { timeZone } }));
  await refresh("site", "admin");
}

/** A container cannot know its host's time zone, so the first browser with an admin in it gives its own. */
export function useFirstZone(): void {
  const isAdmin = useUser()?.role === "admin";
  useEffect(() => {
    // After a failure, the overview still offers the change.
    if (isAdmin) giveZone().catch(() => {});
  }, [isAdmin]);
}
