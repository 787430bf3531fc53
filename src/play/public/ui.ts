// Components that show boards and contests, and the screen of a canvas game.

export { ContestStrip } from "../contests/web/strip.tsx";
export { BoardTable } from "../leaderboards/web/board-table.tsx";
export { RankingTable } from "../rankings/web/ranking-table.tsx";
export { Elsewhere, Menu, moveFocus, usePadMenu } from "../runs/web/menu.tsx";
export { type GameFrame, type Playback, Replay, type ReplayView } from "../runs/web/replay.tsx";
export { PlayScreen, TAP_REACH } from "../runs/web/screen.tsx";
export { Stick } from "../runs/web/stick.tsx";
export { Arrow, At, Cup, Figure, Finger, Handset, Illustration, Stopwatch } from "../web/illustration.tsx";
export { PracticeField } from "../web/practice-field.tsx";
