// A backup that an admin makes now, and takes away.

import { type FileHandle, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { msg } from "#kernel/messages.ts";
import { type Api, callerOf, defineRefusals, Refusal } from "#platform/public/http.ts";
import { CommandError, defineFacts, type Services } from "#platform/public/server.ts";
import { passwordBody } from "../../accounts/contract.ts";
import { confirmPassword } from "../../accounts/server/confirmation.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import { visitorOf } from "../../accounts/server/routes/cookies.ts";
import { type Actor, audit } from "../../audit/log.ts";
import { backUpChecked } from "../../backup/backup.ts";
import { isSystemError } from "../../backup/file.ts";
import { stampOf } from "../../backup/folder.ts";
import { lastDownload } from "../../backup/state.ts";

const act = defineFacts({
  "admin/backup-downloaded": "Downloaded a backup of the site",
});

const { refusal } = defineRefusals({
  "backup/under-way": [409, "A backup is being made for download already. Try again when it is done."],
  "backup/abandoned": [409, "The download was cancelled."],
});

interface Download {
  name: string;
  bytes: number;
  /** Of a file that has been removed already, so nothing stays on the server once this is closed. */
  handle: FileHandle;
}

/** It is written out first, so that it can be checked, and so that a slow line holds no snapshot open. */
async function makeDownload(
  { store, clock }: Services,
  actor: Actor,
  signal: AbortSignal,
): Promise<Download> {
  const at = clock.now();
  const name = `pitstop-${stampOf(at)}.backup`;
  const folder = await mkdtemp(join(tmpdir(), "pitstop-backup-"));
  let handle: FileHandle | undefined;
  try {
    await backUpChecked(store, join(folder, name), signal);
    handle = await open(join(folder, name));
    const { size: bytes } = await handle.stat();
    await store.transaction(lastDownload.name, async (tx) => {
      await tx.put(lastDownload, { id: "download", at, bytes });
      await audit(tx, actor, at, act("admin/backup-downloaded"));
    });
    return { name, bytes, handle };
  } catch (error) {
    await handle?.close();
    throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function explain(error: unknown): never {
  if (!(error instanceof CommandError || isSystemError(error))) throw error;
  throw new Refusal(503, "backup/failed", [msg("The backup failed."), error.message]);
}

export function downloadRoute(api: Api, accounts: Accounts): void {
  let isBusy = false;
  api.post(
    "/api/admin/backup",
    {
      config: { access: "admin", ignoresKey: true },
      schema: { tags: ["Admin"], summary: "Make a backup now, and download it", body: passwordBody },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const leaving = new AbortController();
      reply.raw.once("close", () => leaving.abort(refusal("backup/abandoned")));
      await confirmPassword(accounts, await visitorOf(accounts, request), caller.id, request.body.password);
      if (isBusy) throw refusal("backup/under-way");
      isBusy = true;
      try {
        const { name, bytes, handle } = await makeDownload(accounts, caller, leaving.signal).catch(explain);
        reply
          .type("application/gzip")
          .header("content-length", bytes)
          .header("content-disposition", `attachment; filename="${name}"`)
          .send(handle.createReadStream());
      } finally {
        isBusy = false;
      }
      return reply;
    },
  );
}
