import { expect, test } from "vitest";
import { measureAgreement } from "../bench/agreement.ts";
import { medalDrives, wildDrives } from "../bench/driving/drives.ts";
import { ENGINES } from "../bench/engines.ts";
import { botRun } from "../bench/survival/runs.ts";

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

testInEngines("Chromium and Firefox replay a survival run exactly as Node does", async () => {
  const runs = [botRun(0, "good"), botRun(1, "good", 2), botRun(2, "good", 2)].map(({ setup, inputs }) => ({
    setup,
    inputs,
  }));
  const rows = await measureAgreement("Runs", new URL("../bench/survival/replays.ts", import.meta.url), runs);
  expect(rows.map(({ measured }) => measured)).toEqual(allAgree(runs.length));
});
