import { auditLog } from "../../audit/log.ts";
import type { SitePart } from "../../part.ts";
import { forgetPerson, playerNumbers } from "./audit-forgetting.ts";
import { keepReasons, linkOldEntries } from "./audit-migration.ts";

export const auditPart: SitePart = {
  name: "audit",
  collections: [auditLog, playerNumbers],
  migrations: [linkOldEntries, keepReasons],
  // Only a server sweeps.
  sweep: async ({ store }) => store.finishErasureAtClose?.(),
  deleteAccount: forgetPerson,
};
