// How a feature plugs into the web app, and follows a contest or a board.

export { useContest } from "../contests/web/queries.ts";
export { standingsQuery, useBoards } from "../leaderboards/web/queries.ts";
export { isOutOfScope } from "../parties/web/following.ts";
export { useIsLive, useSharedPositions, useShownProgress } from "../parties/web/live.ts";
export type { LivePlayer, Position, Positions } from "../spectators.ts";
export type { StageProps, TileProps, WebFeature } from "../web/feature.ts";
