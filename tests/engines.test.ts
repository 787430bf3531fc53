import { expect, test } from "vitest";
import { measureAgreement } from "../bench/agreement.ts";
import { medalDrives, wildDrives } from "../bench/driving/drives.ts";
import { ENGINES } from "../bench/engines.ts";

const testInEngines = test.runIf(ENGINES.every(({ path }) => path));
const allAgree = (count) => ENGINES.map(() => `${count} of ${count} end exactly as in Node`);

testInEngines("Chromium and Firefox replay a drive exactly as Node does", async () => {
  const drives = [...medalDrives(), ...wildDrives(1)];
  const rows = await measureAgreement(
    "Drives",
    new URL("../bench/driving/replays.ts", import.meta.url),
    drives,
  );
  expect(rows.map(({ measured }) => measured)).toEqual(allAgree(drives.length));
});
