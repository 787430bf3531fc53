import type { Api } from "./api.ts";

/** A request that is still unanswered this long after the order to stop is cut off. */
const LAST_ANSWER_MS = 10_000;

/** On closing, lets the requests in flight finish, and then drops every connection, idle or silent. */
export function drainOnClose(api: Api): void {
  let inFlight = 0;
  let isClosing = false;

  function dropWhenQuiet(): void {
    if (isClosing && inFlight === 0) setImmediate(() => api.server.closeAllConnections());
  }

  function finished(): void {
    inFlight--;
    dropWhenQuiet();
  }

  api.server.on("request", (_request, response) => {
    inFlight++;
    response.once("close", finished);
  });
  api.addHook("preClose", async () => {
    isClosing = true;
    setTimeout(() => api.server.closeAllConnections(), LAST_ANSWER_MS).unref();
    dropWhenQuiet();
  });
}
