import { z } from "zod";
import type { Services } from "../services.ts";
import { DiskFull } from "../store/errors.ts";
import { meta } from "../store/format.ts";
import { logOutage } from "../store/outages.ts";
import type { Api } from "./api.ts";
import { httpRefusal } from "./refusal.ts";

export function serveHealth(api: Api, { store, log }: Services): void {
  api.get(
    "/healthz",
    {
      schema: {
        tags: ["Site"],
        summary: "200 when the store answers, and its disk has room",
        response: { 200: z.object({ ok: z.boolean() }) },
      },
    },
    async () => {
      await store.checkDisk?.().catch((error) => {
        if (!(error instanceof DiskFull)) throw error;
        logOutage(log, error);
        throw httpRefusal("store/disk-full");
      });
      return { ok: Boolean(await store.get(meta, "format")) };
    },
  );
}
