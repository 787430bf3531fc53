import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import type { OfflineGame } from "#play/public/client.ts";

export default {
  title: msg("Monster Chase"),
  text: msg("Survival on the meadow, or the classic chase."),
  Art: lazy(() => import("../art/pictures.tsx")),
  Page: lazy(() => import("./chase-page.tsx")),
} satisfies OfflineGame;
