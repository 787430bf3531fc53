import { expect, test } from "vitest";
import { planQuery } from "./plan.ts";
import { collection } from "./store.ts";

test("a query that leaves a unique index's last field open takes another index, which holds every document", () => {
  const [bySlot, byState] = [{ fields: ["room", "slot"], unique: true }, { fields: ["room", "state"] }];
  const indexFor = (where) => planQuery(collection("seats", bySlot, byState), { where }).index;
  expect([indexFor({ room: "a" }), indexFor({ room: "a", slot: 1 })]).toEqual([byState, bySlot]);
});
