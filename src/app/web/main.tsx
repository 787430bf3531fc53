import "@fontsource-variable/nunito/index.css";
import "@fontsource/lilita-one/index.css";
import "@mantine/core/styles.css";
import "./global.css";
import { MantineProvider } from "@mantine/core";
import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { must } from "#kernel/must.ts";
import { queryClient } from "#platform/client/api.ts";
import { OUTBOX_PREFIX, withStorage } from "#platform/client/browser-storage.ts";
import { isOfflineCopy } from "#platform/client/delivery.ts";
import { watchHistory } from "#platform/ui/history-guard.ts";
import { pageLanguage, showInLanguage } from "#platform/ui/language.ts";
import { cssVariables, theme } from "#platform/ui/theme.ts";
import { Features } from "#play/web/feature.ts";
import { resumeKeptSession } from "#site/accounts/web/session.ts";
import { followOtherTabs } from "./other-tabs.ts";
import { games, parts } from "./parts.ts";
import { Shell } from "./shell.tsx";

const nonce = must(document.querySelector<HTMLMetaElement>("meta[name=style-nonce]")).content;
// The scroll lock of Mantine's dialogs looks for the nonce under this name.
Object.assign(window, { __webpack_nonce__: nonce });

if (isOfflineCopy) resumeKeptSession();
// The outbox sends what waits in it as soon as it is loaded, and most visits have nothing for it.
if (withStorage("local", Object.keys)?.some((name) => name.startsWith(OUTBOX_PREFIX)))
  import("#platform/client/outbox.ts");
watchHistory();
followOtherTabs();
for (const part of parts) part.onLoad?.();
window.addEventListener(
  "keydown",
  () =>
    import("#platform/ui/focus.ts").then(
      ({ keepFocus }) => keepFocus(),
      () => {},
    ),
  { once: true },
);

function TranslatedShell(): ReactNode {
  return <Shell key={pageLanguage.use()} />;
}

function start(): void {
  // A browser that is too old has been told so in its place.
  const root = document.getElementById("root");
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <MantineProvider
        theme={theme}
        cssVariablesResolver={cssVariables}
        defaultColorScheme="auto"
        getStyleNonce={() => nonce}
      >
        <QueryClientProvider client={queryClient}>
          <BrowserRouter>
            <Features value={games}>
              <TranslatedShell />
            </Features>
          </BrowserRouter>
        </QueryClientProvider>
      </MantineProvider>
    </StrictMode>,
  );
}

// Without its messages, the page is still of use in English.
showInLanguage(document.documentElement.lang).then(start, start);
