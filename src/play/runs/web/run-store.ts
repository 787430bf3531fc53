// Inputs that the outbox does not have yet wait in the browser's storage, so that they outlast a reload or a crash.
import type { HeldInput } from "#kernel/input-runs.ts";
import { isOwn, type Owned, ownership, withStorage } from "#platform/public/client.ts";

export interface UnsentRun<Input extends HeldInput = HeldInput> extends Owned {
  id: string;
  inputs: Input[];
}

/** The unsent runs of one game. Each is stored under the prefix and its id. */
export class RunStore<Run extends UnsentRun> {
  /** Those for which the storage had no room. They last as long as the page. */
  private readonly inMemory = new Map<string, Run>();

  constructor(readonly prefix: string) {}

  /** Gives whether it will outlast the page. */
  save(run: Run): boolean {
    this.inMemory.set(run.id, run);
    withStorage("local", (storage) => {
      storage.setItem(this.prefix + run.id, JSON.stringify(run));
      this.inMemory.delete(run.id);
    });
    return !this.inMemory.has(run.id);
  }

  find(id: string): Run | undefined {
    const run =
      this.inMemory.get(id) ??
      withStorage("local", (storage) => ({ ...JSON.parse(storage.getItem(this.prefix + id) ?? ""), id }));
    return Array.isArray(run?.inputs) && run.inputs.every(Array.isArray) ? run : undefined;
  }

  ids(): string[] {
    const keys = (withStorage("local", Object.keys) ?? []).filter((key) => key.startsWith(this.prefix));
    return [...new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.inMemory.keys()])];
  }

  all(): Run[] {
    return this.ids().flatMap((id) => this.find(id) ?? []);
  }

  /** For a run that the server has named as the user's. It may have been saved with no owner, or by the guest they were. */
  adopt(id: string): Run | undefined {
    const run = this.find(id);
    if (!run || isOwn(run)) return run;
    const adopted = { ...run, ...ownership() };
    if (!isOwn(adopted)) return undefined;
    this.save(adopted);
    return adopted;
  }

  remove(id: string): void {
    this.inMemory.delete(id);
    withStorage("local", (storage) => storage.removeItem(this.prefix + id));
  }
}
