// How a feature plugs into the web app, follows a contest or a board, and runs a canvas game.

export { useContest } from "../contests/web/queries.ts";
export { standingsQuery, useBoards } from "../leaderboards/web/queries.ts";
export { listPickers } from "../lists/web/pickers.ts";
export type { LiveSession } from "../live/session.ts";
export {
  type LiveReplay,
  type LiveRoom,
  type LiveStatus,
  useLiveReplay,
  useLiveRoom,
} from "../live/web/use-live-room.ts";
export { fetchAttachment, useAttachment } from "../matches/web/attachments.ts";
export { useBeats } from "../matches/web/beats.ts";
export { elapsedMs, useLeftMs } from "../matches/web/feed.ts";
export { isOutOfScope } from "../parties/web/following.ts";
export { useHostGame } from "../parties/web/hosting-game.ts";
export { useIsLive, useSharedPositions, useShownProgress } from "../parties/web/live.ts";
export { usePlayerName } from "../parties/web/player-name.ts";
export {
  type CanvasSize,
  createFitter,
  type Fitter,
  type Frame,
  useCanvas,
  type View,
} from "../runs/web/canvas.ts";
export type { Pad, PadButton } from "../runs/web/gamepad.ts";
export { noteLateRun } from "../runs/web/late-note.tsx";
export { OpenRun, type ResumableRun } from "../runs/web/open-run.ts";
export { RunStore, type UnsentRun } from "../runs/web/run-store.ts";
export { type Game, useGame } from "../runs/web/use-game.ts";
export type { LivePlayer, Position, Positions } from "../spectators.ts";
export type {
  Briefing,
  MatchProps,
  PickerProps,
  StageProps,
  TileProps,
  WebFeature,
  WebFormat,
} from "../web/feature.ts";
export { OFFLINE_PATH, type OfflineGame, offlinePathOf } from "../web/feature.ts";
