import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ownership } from "#platform/public/client.ts";
import { currentUser, useEnsurePlayer } from "#site/public/client.ts";
import type { DrivenCar, NewDrive } from "../../driving/contract.ts";
import { PHYSICS_VERSION } from "../../rules/driving/tuning.ts";
import type { FinishedLap } from "./play/stint.ts";
import { isPassing, newTicket, RETRY_MS, type SentLap, sendLap, type Ticket } from "./sending.ts";

/** One for this lap, and one for the lap that starts as this one ends. */
const IN_HAND = 2;
const UPDATED = new Error("The game has been updated. Reload this page to drive.");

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
  stock(): void;
  send(lap: FinishedLap, bestMs: number | undefined): void;
}

/** The page's dealings with the server, none of which a start waits for. A new `order` needs a new component. */
export function useDrives(order: Partial<NewDrive>): Drives {
  const ensurePlayer = useEnsurePlayer();
  const [tickets] = useState<Ticket[]>([]);
  const isStocking = useRef(false);
  const [car, setCar] = useState<DrivenCar>();
  const [problem, setProblem] = useState<Error>();
  const [outcome, setOutcome] = useState<Outcome>();

  async function stock(): Promise<void> {
    if (isStocking.current) return;
    isStocking.current = true;
    try {
      if (!currentUser()) await ensurePlayer();
      while (tickets.length < IN_HAND) {
        const ticket = await newTicket(order);
        if (ticket.physics !== PHYSICS_VERSION) throw UPDATED;
        tickets.push(ticket);
        setCar(tickets[0]?.car);
      }
      setProblem(undefined);
    } catch (error) {
      // Without the network a lap can still be driven, once the car is known.
      const canDrive = tickets.length > 0 || (isPassing(error) && (car || !order.car));
      if (error instanceof Error && !canDrive) setProblem(error);
    } finally {
      isStocking.current = false;
    }
  }
  // A visitor who only looks does not become a guest.
  const stockForPlayer = (): unknown => (currentUser() || order.car) && stock();
  const onOpen = useEffectEvent(stockForPlayer);
  useEffect(() => void onOpen(), []);
  useWindowEvent("online", stockForPlayer);
  // A visitor's lap waits for its guest. Only this page makes one, since later someone else may be at the keys.
  const stockForVisitor = useEffectEvent(() => currentUser() || stock());
  const isWaiting = outcome !== undefined && !outcome.result && !outcome.refusal;
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => stockForVisitor(), RETRY_MS);
    return () => clearInterval(timer);
  }, [isWaiting]);

  function send(lap: FinishedLap, bestMs: number | undefined): void {
    const { inputs, timeMs } = lap;
    const note = (news: Partial<Outcome>): void =>
      setOutcome((shown) => (shown?.lap === lap ? { ...shown, ...news } : shown));
    setOutcome({ lap, bestMs });
    sendLap({ order, inputs, timeMs, drivenAt: Date.now(), ...ownership(), ticket: tickets.shift() }).then(
      (result) => note({ result }),
      (refusal) => note({ refusal }),
    );
    if (tickets[0]) setCar(tickets[0].car);
    stock();
  }

  return { car, problem, outcome, stock, send };
}
