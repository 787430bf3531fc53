import type { ReactNode } from "react";
import { ApiError } from "#platform/public/client.ts";
import { ActionButton, type ActionButtonProps, Confirm, formatMoney } from "#platform/public/ui.ts";
import { useRacerAction } from "../queries.ts";

interface PriceButtonProps extends Omit<ActionButtonProps, "action" | "children"> {
  /** As in "Repair for $40". */
  verb: string;
  price: number;
  send(price: number): Promise<unknown>;
  onDone?(): void;
}

/** A deal at the price that it shows. If the server has another by now, it asks again with that one. */
export function PriceButton({ verb, price, send, onDone, ...button }: PriceButtonProps): ReactNode {
  const deal = useRacerAction(() => send(price), onDone);
  const hasChanged = deal.error instanceof ApiError && deal.error.reply.code === "racer/price-changed";
  const label = `${verb} for ${formatMoney(price)}`;
  const question = {
    title: "The price has changed",
    text: `It is now ${formatMoney(price)}. No money has changed hands.`,
    action: label,
    onConfirm: () => deal.mutate(),
  };
  return (
    <>
      <ActionButton {...button} action={deal}>
        {label}
      </ActionButton>
      {hasChanged && !button.whyNot && <Confirm question={question} onClose={deal.reset} />}
    </>
  );
}
