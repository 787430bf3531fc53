// A run arrives as inputs, and its result is what comes of replaying them. A contest's run is stored before that, so
// that it counts however long the replay waits, and through a crash. It may also come in parts as it is played,
// and then those that have arrived count even if its end never does.
import { must } from "#kernel/must.ts";
import { Refusal, refuseLargeBody } from "#platform/public/http.ts";
import { commitChange, type Services, version } from "#platform/public/server.ts";
import { createKeyedQueue, type Reader, type Transaction } from "#platform/public/store.ts";
import { requireAccount } from "#site/public/server.ts";
import type { Claim, Proof, Proved } from "./proof.ts";
import { graceEndOf } from "./timing.ts";

const NO_INPUTS = Buffer.from('{"inputs":[]}');

interface RunKey {
  id: string;
  userId: string;
}

export interface Arrival<Run> {
  run: Run;
  at: number;
  /** Of its contest. */
  closesAt?: number;
  /** It came after its contest's close and the grace. */
  isLate?: boolean;
  /** The server ends the run, with what has counted so far. */
  isClosing?: true;
}

interface Submission<Run> extends Arrival<Run> {
  body: Uint8Array;
  /** The tick at which a part begins. */
  from?: number;
  /** Its body is stored, so the close will judge it if this request does not. */
  isReceived?: boolean;
}

/** Has a worker play the run's inputs. */
export type Replay<Setup, Outcome> = (
  claim: Pick<Claim<Setup>, "setup" | "mostTicks" | "cutAt">,
) => Promise<Proof<Outcome>>;

type Save<Result> = (tx: Transaction) => Promise<Result>;

/** How a game stores and rewards its runs. */
export interface RunGame<Run extends RunKey, Setup, Outcome, Result> {
  /** Its `tasks.ts` exports `prove`, which gives a claim and its `Simulation` to `proveRun`. */
  feature: string;
  /** The name of that export, for a feature's second kind of run. */
  task?: string;
  /** For one replay, where the workers' usual limit is too short. */
  timeLimit?: number;
  /** Refuses a run that is missing, or someone else's. */
  load(reader: Reader, userId: string, id: string): Promise<Run>;
  /** What saving it competes for, if not its player. */
  transactionKeyOf?(run: Run): string | undefined;
  /** Has the run replayed, and gives the work that saves its result. A refusal here makes way for another body. */
  judge(services: Services, arrival: Arrival<Run>, replay: Replay<Setup, Outcome>): Promise<Save<Result>>;
  /** For a run that outlasts the `mostTicks` of its claim. */
  tooLong?(run: Run, ticksTooMany: number): Refusal;
  /** For a game that can be played in a contest. */
  contest?: {
    /** When the run must be over. Nothing for one outside a contest. */
    closeOf(reader: Reader, run: Run): Promise<number | undefined>;
    /** Where a received body waits. */
    blobId(id: string): string;
    /** Nothing unless a body waits. */
    receivedAt(run: Run): number | undefined;
    /** Gives false if the run takes no body any more. It must write something that the game's close writes too. */
    markReceived(tx: Transaction, run: Run, at: number): Promise<boolean>;
    unmarkReceived(tx: Transaction, id: string): Promise<unknown>;
    /** For a second body that differs from the one that waits. */
    otherInputs(): Refusal;
  };
  /** For a game whose run is worth something before its end. */
  parts?: {
    /** Where the checkpoint is kept. The game deletes it when the run ends. */
    blobId(id: string): string;
    /** Has the run so far replayed, or refuses the part. */
    judge(services: Services, arrival: Arrival<Run>, replay: Replay<Setup, Outcome>): Promise<Proof<Outcome>>;
    /** Refuses if the run takes no part any more. It must write something that the game's close writes too. */
    mark(tx: Transaction, run: Run, ticks: number): Promise<void>;
  };
}

export interface Runs<Run, Result> {
  /** Takes the unparsed body of a request, `{ inputs }` as JSON, and gives its reply. */
  submit(services: Services, userId: string, id: string, body: Uint8Array): Promise<Result>;
  /** Likewise for a part, which begins at the tick `from`. Gives how many ticks of the run the server now has. */
  submitPart(services: Services, run: RunKey, from: number, body: Uint8Array): Promise<number>;
  /** For a contest's close: when this returns, nothing that the run had received still waits for its replay. */
  judgeReceived(services: Services, run: RunKey, closesAt: number): Promise<void>;
  /** Ends a contest's run that its player did not finish in time, with the parts that have arrived. */
  end(services: Services, arrival: Arrival<Run>): Promise<void>;
}

/** A refusal is for the run's player, who is not there to hear it. */
function unlessRefused(work: () => Promise<void>): Promise<void> {
  return work().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
}

export function defineRuns<Run extends RunKey, Setup, Outcome, Result>(
  game: RunGame<Run, Setup, Outcome, Result>,
): Runs<Run, Result> {
  const { feature, task: taskName = "prove", timeLimit, contest, parts } = game;
  /** By the run's id, so that the close waits for a run that is being replayed, and does not replay it again. */
  const oneAtATime = createKeyedQueue();

  async function isWaiting(reader: Reader, { run, body }: Submission<Run>): Promise<boolean> {
    return (await reader.getBlob(must(contest).blobId(run.id)))?.equals(body) ?? false;
  }

  async function receive(tx: Transaction, sent: Submission<Run>, graceMs: number): Promise<Submission<Run>> {
    const run = await game.load(tx, sent.run.userId, sent.run.id);
    const closesAt = (await must(contest).closeOf(tx, run)) ?? -Infinity;
    const [current, receivedAt] = [{ ...sent, run, closesAt }, must(contest).receivedAt(run)];
    if (receivedAt !== undefined) {
      if (!(await isWaiting(tx, sent))) throw must(contest).otherInputs();
      return { ...current, at: receivedAt, isReceived: true };
    }
    if (sent.at > closesAt + graceMs) return { ...current, isLate: true };
    const isReceived = await must(contest).markReceived(tx, run, sent.at);
    if (isReceived) await tx.putBlob(must(contest).blobId(run.id), Buffer.from(sent.body));
    return { ...current, isReceived };
  }

  async function forget(tx: Transaction, sent: Submission<Run>): Promise<void> {
    if (!(await isWaiting(tx, sent))) return;
    await must(contest).unmarkReceived(tx, sent.run.id);
    await tx.deleteBlob(must(contest).blobId(sent.run.id));
  }

  function replayOf({ store, workers }: Services, sent: Submission<Run>): Replay<Setup, Outcome> {
    const { run, body, from, closesAt, isReceived, isClosing } = sent;
    const task = workers.of<Record<string, (claim: Claim<Setup>) => Proved<Outcome>>>(feature, {
      priority: isReceived || from !== undefined ? "contest" : "run",
      owner: run.userId,
      timeLimit,
    });
    return async (claim) => {
      const checkpoint =
        parts && closesAt !== undefined ? await store.getBlob(parts.blobId(run.id)) : undefined;
      const isUnfinished = from !== undefined && !isClosing;
      const proved: Proved<Outcome> = await task(taskName, {
        ...claim,
        release: version,
        body,
        checkpoint,
        from,
        isUnfinished,
      });
      if ("fault" in proved) throw refuseLargeBody(proved.fault);
      if ("ticksTooMany" in proved) throw must(game.tooLong)(run, proved.ticksTooMany);
      return proved;
    };
  }

  async function judge(services: Services, sent: Submission<Run>): Promise<Save<Result>> {
    const { run, isReceived } = sent;
    try {
      const save = await game.judge(services, sent, replayOf(services, sent));
      return async (tx) => {
        await requireAccount(tx, run.userId);
        if (isReceived) await tx.deleteBlob(must(contest).blobId(run.id));
        return save(tx);
      };
    } catch (error) {
      if (isReceived && error instanceof Refusal)
        await services.store.transaction(run.userId, (tx) => forget(tx, sent));
      throw error;
    }
  }

  /** Anyone's request may set off a close, and the run must not be saved as its reply. */
  async function judgeUnasked(services: Services, sent: Submission<Run>): Promise<void> {
    await services.store.transaction(sent.run.userId, await judge(services, sent));
  }

  return {
    async submit(services, userId, id, body) {
      const { store, clock } = services;
      const at = clock.now();
      const run = await game.load(store, userId, id);
      const closesAt = await contest?.closeOf(store, run);
      const graceMs = closesAt === undefined ? undefined : (await graceEndOf(services, closesAt)) - closesAt;
      const sent =
        graceMs === undefined
          ? { run, body, at }
          : await store.transaction(userId, (tx) => receive(tx, { run, body, at }, graceMs));
      const key = game.transactionKeyOf?.(run) ?? userId;
      return oneAtATime(id, async () => commitChange(store, key, await judge(services, sent)));
    },

    submitPart(services, { id, userId }, from, body) {
      const { store, clock } = services;
      const [at, { blobId, judge, mark }] = [clock.now(), must(parts)];
      return oneAtATime(id, async () => {
        const run = await game.load(store, userId, id);
        const closesAt = await contest?.closeOf(store, run);
        const isLate = closesAt !== undefined && at > (await graceEndOf(services, closesAt));
        const sent = { run, at, closesAt, isLate, body, from };
        const { ticks, packed } = await judge(services, sent, replayOf(services, sent));
        await store.transaction(userId, async (tx) => {
          await mark(tx, run, ticks);
          await tx.putBlob(blobId(id), Buffer.from(packed));
        });
        return ticks;
      });
    },

    judgeReceived: (services, { id, userId }, closesAt) =>
      oneAtATime(id, () =>
        unlessRefused(async () => {
          const { store } = services;
          const run = await game.load(store, userId, id);
          const [at, body] = [must(contest).receivedAt(run), await store.getBlob(must(contest).blobId(id))];
          if (at !== undefined && body)
            await judgeUnasked(services, { run, body, at, closesAt, isReceived: true });
        }),
      ),

    end: (services, { run, at, closesAt }) =>
      unlessRefused(() =>
        judgeUnasked(services, { run, at, closesAt, body: NO_INPUTS, from: 0, isClosing: true }),
      ),
  };
}
