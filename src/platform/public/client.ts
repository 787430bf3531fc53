// How a feature plugs into the web app, and talks to the server from there.

export { currentUser, useEnsurePlayer, useSignInLinks, useUser } from "../accounts/web/session.ts";
export { isSocketConnected, socketAsker, useSocketEvents } from "../accounts/web/socket.ts";
export { useContest } from "../contests/web/queries.ts";
export { standingsQuery, useBoards } from "../leaderboards/web/queries.ts";
export { useSharedPositions } from "../parties/web/positions.ts";
export { useIsAtParty, useShownProgress } from "../parties/web/progress.ts";
export { type SheetChoice, useSheetChoice } from "../sheets/web/choice.ts";
export { useAction } from "../ui/action.ts";
export { ApiError, api, call, queryClient, refresh } from "../ui/api.ts";
export { withStorage } from "../ui/browser-storage.ts";
export {
  type Lane,
  type Letter,
  laneNames,
  post,
  readLane,
  subscribeToOutbox,
  useLane,
} from "../ui/outbox.ts";
export {
  isOwn,
  isVisitor,
  type Owned,
  ownerOf,
  ownership,
  pauseForChange,
  UNKNOWN_VISITOR,
} from "../ui/owner.ts";
export { routesOf, type StageProps, type TileProps, type WebFeature } from "../ui/part.ts";
export { useSoundSetting } from "../ui/sound/setting.ts";
export {
  type HeldLoop,
  holdLoop,
  playLoop,
  playTone,
  prepareTone,
  useIsSoundBlocked,
} from "../ui/sound/speaker.ts";
export type { Tone } from "../ui/sound/synth.ts";
export { perform, type Tune } from "../ui/sound/tune.ts";
export { useRefreshAfter, useSeenShows } from "../ui/spoilers.ts";
export { IMAGE_TYPES, uploadImage } from "../ui/upload.ts";
