import { collection } from "#platform/public/store.ts";
import type { PastImport, UndoReport } from "../../import/contract.ts";
import type { Rating } from "../collections.ts";

/** For the imports of one member that can still be undone. Five thousand rows of marks take about 7 MB. */
export const IMPORT_LIMITS = { imports: 500, bytes: 50 * 1024 * 1024 };

/** The id of every import that changes nothing. Such a one is not stored, and undoing it does nothing. */
export const NO_CHANGE = "unchanged";

export interface Import extends Omit<PastImport, "dateCreated"> {
  userId: string;
  createdAt: number;
  /** Its file's fingerprint, while it is unfinished. The same file then goes on with it. */
  awaits?: string;
  /** `createdAt`, if it changed anything. */
  listedAt?: number;
  /** Of the ratings, cars and steps that it wrote. Absent from those of format 30. */
  bytes?: number;
  undone: Omit<UndoReport, "id">;
}

/** What an import can overwrite. */
export type Verdict = Pick<Rating, "title" | "description" | "marks">;

/** What an import did to one rating. */
export interface ImportStep {
  id: string;
  importId: string;
  userId: string;
  ratingId: string;
  /** Higher for a later step of the same rating. */
  order: number;
  /** The parts that its row gave, as they would be without it. None if the rating would not exist. */
  before?: Partial<Verdict>;
  /** The author has edited the rating since, so there is nothing to undo. */
  isSuperseded?: true;
}

export const imports = collection<Import>(
  "ratingImports",
  { fields: ["userId", "awaits"] },
  { fields: ["userId", "listedAt"] },
  { fields: ["createdAt"] },
);

export const importSteps = collection<ImportStep>(
  "ratingImportSteps",
  { fields: ["importId"] },
  { fields: ["userId"] },
  { fields: ["ratingId"] },
);
