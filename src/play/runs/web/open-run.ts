import type { HeldInput } from "#kernel/input-runs.ts";
import { DAY } from "#platform/public/shared.ts";
import { PartSender } from "./parts.ts";
import type { RunStore, UnsentRun } from "./run-store.ts";

/** The most that a crash of the browser loses. */
const CHECKPOINT_EVERY_TICKS = 120;

export interface ResumableRun<Input extends HeldInput = HeldInput> extends UnsentRun<Input> {
  contestId?: string;
  /** On this device's clock. */
  startedAt: number;
  /** Names the screen that opened it last. No other may add to it. */
  holder?: string;
}

/** A run that this screen is playing. It is saved as it goes, until it ends or another tab takes it. */
export class OpenRun<Run extends ResumableRun> {
  readonly run: Run;
  status: "open" | "ended" | "elsewhere" = "open";
  /** Whether the browser's storage takes it. */
  isSaved = true;
  private readonly parts: PartSender | undefined;

  constructor(
    private readonly store: RunStore<Run>,
    run: Run,
    /** Another tab has taken the run. */
    private readonly onTaken: () => void,
    /** Where a contest's run is sent as it goes. */
    partsUrl: string,
  ) {
    this.parts = run.contestId ? new PartSender(partsUrl) : undefined;
    this.run = { ...structuredClone(run), holder: String(Math.random()) };
  }

  /** Takes the run from any other tab. The function that it gives stops listening to them. */
  claim(): () => void {
    const { store, run } = this;
    // Starts that were never played, and attempts whose time is long up.
    for (const { id, startedAt, inputs, contestId } of store.all())
      if (Date.now() - startedAt > DAY && (contestId || inputs.length === 0)) store.remove(id);
    if (this.status === "open") this.isSaved = store.save(run);
    const listen = ({ key }: StorageEvent): unknown =>
      key === store.prefix + run.id && this.isHeld(store.find(run.id)?.holder ?? "nobody");
    // The page may not be back before the close.
    const sendRest = (): unknown => this.isHeld() && this.parts?.send(run.inputs);
    addEventListener("storage", listen);
    addEventListener("pagehide", sendRest);
    return () => {
      removeEventListener("storage", listen);
      removeEventListener("pagehide", sendRest);
    };
  }

  private isHeld(holder = this.store.find(this.run.id)?.holder ?? this.run.holder): boolean {
    if (this.status === "open" && holder !== this.run.holder) {
      this.status = "elsewhere";
      this.onTaken();
    }
    return this.status === "open";
  }

  /** Puts the inputs so far in safety. It comes every two seconds of play, and whenever the player stops or leaves. */
  checkpoint(): void {
    if (!this.isHeld()) return;
    this.isSaved = this.store.save(this.run);
    this.parts?.sendIfDue(this.run.inputs);
  }

  afterTick(tick: number): void {
    if (tick % CHECKPOINT_EVERY_TICKS === 0) this.checkpoint();
  }

  /** Gives whether the run was this screen's to end. If so, it has left the store, and the caller must send it. */
  end(): boolean {
    if (!this.isHeld()) return false;
    this.status = "ended";
    this.store.remove(this.run.id);
    // It is far shorter than the whole run, so on a slow line it is the one to arrive in time.
    this.parts?.send(this.run.inputs);
    return true;
  }
}
