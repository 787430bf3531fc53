import type { Document, IndexDescriptionInfo } from "mongodb";

export type StoreKind = "sqlite" | "mongodb";

export const FILES = {
  backup: "sqlite.backup",
  store: { sqlite: "sqlite.store.gz", mongodb: "mongodb.store.gz" },
  recording: { sqlite: "sqlite.replies.json.gz", mongodb: "mongodb.replies.json.gz" },
};

export interface Account {
  id: string;
  username: string;
  token: string;
  deviceToken: string;
  /** A guest has neither. */
  password?: string;
  recoveryCode?: string;
}

/** A GET, and its reply. */
export interface Reply {
  /** A key of `accounts`. Without it, a visitor asked. */
  as?: string;
  path: string;
  status: number;
  /** The JSON, or what `recordedBody` keeps of a file. */
  body: unknown;
}

export interface TwinCar {
  brand: string;
  model: string;
  carId: string;
  ratings: { id: string; as: string; year: number; mark: number }[];
}

/** What was under way when the store was closed. */
export interface Unfinished {
  solitaire: { as: string; id: string }[];
  race: { as: string; id: string };
  job: { as: string };
  says: { as: string; round: number; sequence: string[]; showMs: number };
  chase: { as: string; id: string; seed: number; rulesVersion: number; difficulty: string };
  challenge: { as: string; id: string };
  resetLink: { as: string; token: string };
  // Format 1 has none of the rest.
  slip?: { username: string; code: string; usedCode: string };
  invitation?: { code: string; deadCodes: string[] };
  suspended?: { id: string; username: string; password?: string; reason: string };
  /** What an admin made before being suspended. */
  keysOfSuspended?: { invitation: string; slip: string; resetToken: string };
  /** The provider is gone, and the replies were recorded without one. */
  signOn?: { issuer: string; subject: string; as: string };
  survival?: { as: string; id: string };
  /** Oldest first. Each overwrote the rating, whose total was `totalScore` before them. */
  imports?: { as: string; ids: string[]; ratingId: string; totalScore: number };
  season?: { id: string; openEventId: string };
  party?: { as: string; id: string };
  // Nor has format 30 the rest.
  /** It is paused, and `as` has yet to send `answer`. */
  match?: { id: string; host: string; as: string; answer: { step: number; action: string; value: unknown } };
}

export interface Recording {
  commit: string;
  /** Where the clock stood for every reply. */
  now: number;
  /** The release's games, as `FEATURES`. A later game would lengthen the lists of boards and challenges. */
  features: string;
  /** `PUBLIC_URL`, which keeps the server's port out of the replies. */
  publicUrl?: string;
  accounts: Record<string, Account>;
  unfinished: Unfinished;
  replies: Reply[];
  /** Cars whose names are easily confused, and every reply that shows one of them. */
  twins: { cars: Record<string, TwinCar[]>; replies: Reply[] };
}

/** `mongodb.store.gz` is a list of these, in canonical Extended JSON. */
export interface DumpedCollection {
  name: string;
  indexes: IndexDescriptionInfo[];
  documents: Document[];
}
