// Components that show boards and contests.

export { ContestStrip } from "../contests/web/strip.tsx";
export { BoardTable } from "../leaderboards/web/board-table.tsx";
export { RankingTable } from "../rankings/web/ranking-table.tsx";
