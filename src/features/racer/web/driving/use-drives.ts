import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ownership } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { currentUser, useEnsurePlayer } from "#site/public/client.ts";
import type { DrivenCar, NewDrive } from "../../driving/contract.ts";
import { physicsOf } from "../../rules/driving/lap.ts";
import type { FinishedLap } from "./play/lap-run.ts";
import { isTemporary, RETRY_MS, reserveDrive, type SentLap, sendLap } from "./sending.ts";
import type { ReservedDrive } from "./unsent-laps.ts";

/** One for this lap, and one for the lap that starts as this one ends. */
const RESERVED_AHEAD = 2;

export interface Outcome {
  lap: FinishedLap;
  /** The driver's best before it. */
  bestMs?: number;
  result?: SentLap;
  refusal?: Error;
}

export interface Drives {
  /** Absent until the first drive has been made. */
  car?: DrivenCar;
  /** Why no drive can be made. */
  problem?: Error;
  /** Of the latest lap that was finished on this page. */
  outcome?: Outcome;
  /** Makes drives ahead of need, and a guest of a visitor. */
  reserve(): void;
  send(lap: FinishedLap, bestMs: number | undefined): void;
}

/** The page's dealings with the server, none of which a start waits for. A new `order` needs a new component. */
export function useDrives(order: Partial<NewDrive>): Drives {
  const ensurePlayer = useEnsurePlayer();
  const [reserved] = useState<ReservedDrive[]>([]);
  const isReserving = useRef(false);
  const [car, setCar] = useState<DrivenCar>();
  const [problem, setProblem] = useState<Error>();
  const [outcome, setOutcome] = useState<Outcome>();

  async function reserve(): Promise<void> {
    if (isReserving.current) return;
    isReserving.current = true;
    try {
      if (!currentUser()) await ensurePlayer();
      while (reserved.length < RESERVED_AHEAD) {
        const ticket = await reserveDrive(order);
        if (ticket.physics !== physicsOf(ticket.car))
          throw new Error(t("The game has been updated. Reload this page to drive."));
        reserved.push(ticket);
        setCar(reserved[0]?.car);
      }
      setProblem(undefined);
    } catch (error) {
      // Without the network a lap can still be driven, once the car is known.
      const canDrive = reserved.length > 0 || (isTemporary(error) && (car || !order.car));
      if (error instanceof Error && !canDrive) setProblem(error);
    } finally {
      isReserving.current = false;
    }
  }
  // A visitor who only looks does not become a guest.
  const reserveForPlayer = (): unknown => (currentUser() || order.car) && reserve();
  const onOpen = useEffectEvent(reserveForPlayer);
  useEffect(() => void onOpen(), []);
  useWindowEvent("online", reserveForPlayer);
  // A visitor's lap waits for its guest. Only this page makes one, since later someone else may be at the keys.
  const reserveForVisitor = useEffectEvent(() => currentUser() || reserve());
  const isWaiting = outcome !== undefined && !outcome.result && !outcome.refusal;
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => reserveForVisitor(), RETRY_MS);
    return () => clearInterval(timer);
  }, [isWaiting]);

  function send(lap: FinishedLap, bestMs: number | undefined): void {
    const { inputs, timeMs } = lap;
    const note = (news: Partial<Outcome>): void =>
      setOutcome((shown) => (shown?.lap === lap ? { ...shown, ...news } : shown));
    setOutcome({ lap, bestMs });
    const drivenAt = Date.now();
    sendLap({
      id: String(drivenAt),
      order,
      inputs,
      timeMs,
      drivenAt,
      ...ownership(),
      ticket: reserved.shift(),
    }).then(
      (result) => note({ result }),
      (refusal) => note({ refusal }),
    );
    if (reserved[0]) setCar(reserved[0].car);
    reserve();
  }

  return { car, problem, outcome, reserve, send };
}
