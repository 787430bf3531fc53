import { lazy } from "react";
import { msg } from "#kernel/messages.ts";
import type { OfflineGame } from "#play/public/client.ts";

export default {
  title: msg("Solitaire"),
  text: msg("Klondike, FreeCell and Spider, dealt by your browser."),
  Art: lazy(() => import("../cards/art.tsx")),
  Page: lazy(() => import("./table-page.tsx")),
} satisfies OfflineGame;
