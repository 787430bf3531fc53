// Components that show boards and contests, the screen of a canvas game, and what a match game shows and sounds.

export { ContestStrip } from "../contests/web/strip.tsx";
export { BoardTable } from "../leaderboards/web/board-table.tsx";
export { LiveNotice } from "../live/web/notice.tsx";
export { TextEntry } from "../matches/web/text-entry.tsx";
export { CheckRow, FitText, HostCheck, PromptPage } from "../matches/web/writing.tsx";
export { Face } from "../parties/web/face.tsx";
export {
  type JingleName,
  play as playJingle,
  playArrival,
  useJingle,
  useTune,
} from "../parties/web/screen/sounds.ts";
export { RankingTable } from "../rankings/web/ranking-table.tsx";
export { Elsewhere, Menu, moveFocus, usePadMenu } from "../runs/web/menu.tsx";
export { type GameFrame, type Playback, Replay, type ReplayView } from "../runs/web/replay.tsx";
export { PlayScreen, TAP_REACH } from "../runs/web/screen.tsx";
export { Stick } from "../runs/web/stick.tsx";
export { Arrow, At, Cup, Figure, Finger, Handset, Illustration, Stopwatch } from "../web/illustration.tsx";
export { PracticeField } from "../web/practice-field.tsx";
