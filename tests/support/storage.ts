import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The settings for a new, empty store of the kind that this run tests, and the way to remove it. */
export function newStorage() {
  const folder = mkdtempSync(join(tmpdir(), "pitstop-test-"));
  return {
    folder,
    env: { DATA_DIR: join(folder, "data"), VPIC_URL: "off" },
    remove: async () => rmSync(folder, { recursive: true, force: true }),
  };
}
