import { range } from "#kernel/numbers.ts";

export interface Area {
  width: number;
  height: number;
}

export interface Box extends Area {
  x: number;
  y: number;
  fontSize: number;
  /** A leader's, as wide as the field. */
  isLane: boolean;
}

/** The room that a player needs, in ems. */
const NEEDS = { lane: { width: 27, height: 2.15 }, cell: { width: 11.5, height: 1.6 } };
const MOST_LANES = 8;
/** With more players on the screen at once, no name could be read. */
export const MOST_SHOWN = 100;

function fontFor(room: Area, needs: Area): number {
  return Math.min(room.width / needs.width, room.height / needs.height);
}

/** Equal cells with the largest type that fits, up to `largestFont`. They read down each column, as a ranking does. */
export function grid(count: number, area: Area, largestFont: number, needs: Area = NEEDS.cell): Box[] {
  let best = { columns: 1, fontSize: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const room = { width: area.width / columns, height: area.height / Math.ceil(count / columns) };
    const fontSize = Math.min(largestFont, fontFor(room, needs));
    if (fontSize > best.fontSize) best = { columns, fontSize };
  }
  const { columns, fontSize } = best;
  const rows = Math.ceil(count / columns);
  const width = Math.min(area.width / columns, fontSize * needs.width * 1.7);
  const height = Math.min(area.height / rows, fontSize * needs.height * 1.3);
  const left = (area.width - width * columns) / 2;
  return range(count).map((at) => ({
    x: left + Math.floor(at / rows) * width,
    y: (at % rows) * height,
    width,
    height,
    fontSize,
    isLane: false,
  }));
}

/** A grid for people in no order. It reads across, and it and its last row are centred. */
export function huddle(count: number, area: Area, largestFont: number, needs?: Area): Box[] {
  const cells = grid(count, area, largestFont, needs);
  const columns = cells.filter(({ y }) => y === 0).length;
  const rows = Math.ceil(count / columns);
  return cells.map((cell, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      ...cell,
      x: area.width / 2 + ((at % columns) - inRow / 2) * cell.width,
      y: area.height / 2 + (row - rows / 2) * cell.height,
    };
  });
}

function lanesFor(count: number): { lanes: number; share: number } {
  if (count <= MOST_LANES) return { lanes: count, share: Math.min(1, count / 4) };
  if (count <= 20) return { lanes: 5, share: 0.64 };
  return count <= 45 ? { lanes: 5, share: 0.52 } : { lanes: 3, share: 0.33 };
}

/** A box for each place, best first: lanes for the leaders, and the pack below them. */
export function race(count: number, area: Area): Box[] {
  const { lanes, share } = lanesFor(count);
  const lane = { width: area.width, height: (area.height * share) / lanes };
  const fontSize = fontFor(lane, NEEDS.lane);
  const top = count === lanes ? (area.height * (1 - share)) / 2 : 0;
  const packTop = area.height * (share + 0.01);
  return [
    ...range(lanes).map((at) => ({ ...lane, x: 0, y: top + at * lane.height, fontSize, isLane: true })),
    ...grid(count - lanes, { ...area, height: area.height - packTop }, Math.max(fontSize * 0.8, 16)).map(
      (box) => ({ ...box, y: box.y + packTop }),
    ),
  ];
}
