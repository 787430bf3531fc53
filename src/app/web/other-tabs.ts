import { queryClient } from "#platform/client/api.ts";
import { pageOwner } from "#platform/client/owner.ts";
import { sessionNews, sessionQuery } from "#site/accounts/web/session.ts";

/** A page whose user has logged out, or made way for another, is loaded again, so that nothing of theirs stays open. */
export function followOtherTabs(): void {
  sessionNews.onmessage = async ({ data: announced }) => {
    const { id } = pageOwner;
    if (announced === id) return;
    // The news may have crossed a login in this tab.
    const now = await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 }).then(
      (user) => user?.id,
      () => announced,
    );
    if (id && id === pageOwner.id && now !== id) location.reload();
  };
  // Going back can wake a page that slept through the logout.
  addEventListener("pageshow", ({ persisted }) => persisted && pageOwner.id && location.reload());
}
