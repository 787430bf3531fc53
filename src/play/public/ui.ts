// Components that show boards and contests.

export { ContestStrip } from "../contests/web/strip.tsx";
export { default as boardClasses } from "../leaderboards/web/board.module.css";
export { BoardTable, Rank } from "../leaderboards/web/board-table.tsx";
