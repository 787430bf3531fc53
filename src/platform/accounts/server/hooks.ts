import type { Services } from "../../services.ts";
import type { Transaction } from "../../store/store.ts";

/** What a part does with its own data when an account goes, or is exported. */
export interface AccountHooks {
  /** Hands a guest's data to the account that the guest logged in to. A second run finds nothing to move. */
  mergeAccount?(tx: Transaction, guestId: string, heirId: string): Promise<void>;
  /** Removes all of the user's data, in as many transactions as it takes. It may be cut short and run again. */
  deleteAccount?(services: Services, userId: string): Promise<void>;
  /** The user's data, as named lists. It hides what the API hides. */
  exportAccount?(services: Services, userId: string): Record<string, AsyncIterable<unknown>>;
}
