// The API client, the outbox, the browser's storage and sound.

export {
  ApiError,
  api,
  call,
  dataOf,
  queryClient,
  refresh,
  renewingSession,
  SESSION_KEY,
  send,
  sendOnce,
} from "../client/api.ts";
export { withStorage } from "../client/browser-storage.ts";
export { useIsOffline } from "../client/connection.ts";
export { byFetch, formOf, isUndecided, newKey, type Transport } from "../client/delivery.ts";
export { forgetKept, keptForOffline } from "../client/kept.ts";
export { flushOutbox, post, queueNames, readQueue, subscribeToOutbox, useQueue } from "../client/outbox.ts";
export {
  becomeGuest,
  clearTab,
  discardOwn,
  handOver,
  isOwn,
  isVisitor,
  type Owned,
  ownerOf,
  ownership,
  pageOwner,
  pauseForChange,
  setPageOwner,
  UNKNOWN_VISITOR,
  waitingVisitors,
} from "../client/owner.ts";
export { createSharedValue } from "../client/shared-value.ts";
export { useAction } from "../ui/action.ts";
export { CHART_TEXT, CHART_TOOLTIP } from "../ui/chart.ts";
export { copyText } from "../ui/clipboard.ts";
export { takeFocus } from "../ui/focus.ts";
export { guardHistory } from "../ui/history-guard.ts";
export {
  chooseLanguage,
  chosenLanguage,
  forgetLanguage,
  pageLanguage,
  showInLanguage,
} from "../ui/language.ts";
export { type NoticeKind, routesOf, type StaffTool, type WebPart } from "../ui/part.ts";
export { site } from "../ui/site.ts";
export { useSoundSetting } from "../ui/sound/setting.ts";
export { type HeldLoop, holdLoop, playLoop, playTone, prepareTone } from "../ui/sound/speaker.ts";
export type { Tone } from "../ui/sound/synth.ts";
export { perform, type Tune } from "../ui/sound/tune.ts";
