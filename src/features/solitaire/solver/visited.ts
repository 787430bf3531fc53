import { at } from "./cards.ts";

const FIRST_SLOTS = 1 << 9;
/** 64 MB. */
const MOST_SLOTS = 1 << 23;
const USED = 1 << 29;
const FORGOTTEN = 1 << 30;

/** A set of positions by their two keys, in one array with open addressing. */
export class Visited {
  private keys = new Int32Array(2 * FIRST_SLOTS);
  private size = 0;

  get isFull(): boolean {
    return this.size > MOST_SLOTS * 0.75;
  }

  /** Gives whether the position is new. */
  add(tableKey: number, stockKey: number): boolean {
    const slot = this.find(tableKey, stockKey | USED);
    const before = at(this.keys, slot + 1);
    this.keys[slot] = tableKey;
    this.keys[slot + 1] = stockKey | USED;
    if (before === 0 && ++this.size * 4 > this.keys.length && this.keys.length < 2 * MOST_SLOTS) this.grow();
    return before !== (stockKey | USED);
  }

  forget(tableKey: number, stockKey: number): void {
    this.keys[this.find(tableKey, stockKey | USED) + 1] = stockKey | USED | FORGOTTEN;
  }

  private find(first: number, second: number): number {
    const { keys } = this;
    const mask = keys.length - 2;
    const mixed = Math.imul(first ^ (first >>> 15), 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b);
    let slot = (Math.imul(mixed ^ (mixed >>> 16), 0xc2b2ae35) >>> 7) & mask;
    for (; at(keys, slot + 1) !== 0; slot = (slot + 2) & mask) {
      if (at(keys, slot) === first && (at(keys, slot + 1) & ~FORGOTTEN) === second) break;
    }
    return slot;
  }

  private grow(): void {
    const old = this.keys;
    this.keys = new Int32Array(Math.min(old.length * 4, 2 * MOST_SLOTS));
    for (let from = 0; from < old.length; from += 2) {
      if (at(old, from + 1) === 0) continue;
      const slot = this.find(at(old, from), at(old, from + 1) & ~FORGOTTEN);
      this.keys[slot] = at(old, from);
      this.keys[slot + 1] = at(old, from + 1);
    }
  }
}
