import { loadSettings } from "#platform/settings.ts";
import { type Assembly, assemble, type Options } from "../assembly.ts";

/** Runs a command on the site's store, which must exist unless the options say otherwise. */
export async function withSite(work: (site: Assembly) => Promise<void>, options?: Options): Promise<void> {
  const site = await assemble({ ...loadSettings(), LOG_LEVEL: "warn" }, { ifMissing: "fail", ...options });
  try {
    await work(site);
  } finally {
    await site.close();
  }
}
