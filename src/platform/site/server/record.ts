import { collection, type Reader } from "../../store/store.ts";
import { type Identity, NEW_SITE } from "../rules/identity.ts";

export interface SiteRecord extends Omit<Identity, "logo"> {
  id: "site";
  /** Rises with each change, so that a slow read never replaces what came after it. */
  revision: number;
  logoId?: string;
}

export const siteRecords = collection<SiteRecord>("site");

export async function loadRecord(reader: Reader): Promise<SiteRecord> {
  const { logo: _none, ...usual } = NEW_SITE;
  return (await reader.get(siteRecords, "site")) ?? { id: "site", revision: 0, ...usual };
}

/** This process's copy of the site's record. Reading it costs nothing. */
export interface Site {
  readonly record: SiteRecord;
  /** Only members get in, nobody becomes a guest, and signing up needs an invitation or the site's code. */
  readonly isPrivate: boolean;
  /** Whether an admin has given it a name of its own. */
  readonly isNamed: boolean;
  /** Takes that record, unless it has a newer one. */
  adopt(record: SiteRecord): void;
  onChange(hear: (before: SiteRecord) => void): void;
}

export async function openSite(reader: Reader): Promise<Site> {
  let current = await loadRecord(reader);
  const listeners: ((before: SiteRecord) => void)[] = [];
  return {
    get record() {
      return current;
    },
    get isPrivate() {
      return current.private;
    },
    get isNamed() {
      return current.name !== NEW_SITE.name;
    },
    adopt(record) {
      const before = current;
      if (record.revision <= before.revision) return;
      current = record;
      for (const hear of listeners) hear(before);
    },
    onChange: (hear) => void listeners.push(hear),
  };
}
