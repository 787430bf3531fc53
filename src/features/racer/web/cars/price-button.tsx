import type { ReactNode } from "react";
import { ApiError } from "#platform/public/client.ts";
import { ActionButton, type ActionButtonProps, Confirm, formatMoney, t } from "#platform/public/ui.ts";
import { useRacerAction } from "../queries.ts";

interface PriceButtonProps extends Omit<ActionButtonProps, "action" | "children"> {
  /** Such as "Repair for $40". */
  label: string;
  price: number;
  send(price: number): Promise<unknown>;
  onDone?(): void;
}

/** A deal at the price that it shows. If the server has another by now, it asks again with that one. */
export function PriceButton({ label, price, send, onDone, ...button }: PriceButtonProps): ReactNode {
  const deal = useRacerAction(() => send(price), onDone);
  const hasChanged = deal.error instanceof ApiError && deal.error.reply.code === "racer/price-changed";

  const question = {
    title: t("The price has changed"),
    text: t("It is now {price}. No money has changed hands.", { price: formatMoney(price) }),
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
