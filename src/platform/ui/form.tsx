import { Button, Stack } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import { ApiError } from "../client/api.ts";
import { t } from "../languages/current.ts";
import { useAction } from "./action.ts";
import { useEditedControls } from "./edited-controls.ts";
import { Problem } from "./states.tsx";
import { numberIn } from "./typed-number.ts";

/** What was typed, by field name. A checkbox that is off, like any absent field, reads as empty. */
export type Typed = (name: string) => string;
export type FieldProps = (name: string) => { name: string; error: string | undefined };

/** As `numberIn`, but anything else stops the form at once. */
export function wholeIn(typed: Typed, name: string): number {
  const value = numberIn(typed, name);
  if (Number.isInteger(value)) return value;
  const error = t("Type a whole number.");
  throw new ApiError(400, { error, code: "http/bad-input", fields: { [name]: error } });
}

interface FormProps {
  action: string;
  color?: string;
  /** Enter in a field does not send a long form. */
  isLong?: boolean;
  /** Shown once it has succeeded. */
  done?: string;
  submit(typed: Typed): Promise<unknown>;
  children(field: FieldProps): ReactNode;
}

/** A password that is being shown has the type of any text. */
const PASSWORDS = "input[type=password], input[autocomplete$=-password]";

/** The server judges a form. Its messages stand until what they are about is changed, and what was typed stays. */
export function Form({ action, color, isLong, done, submit, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { mutate, error, isPending, isSuccess, submittedAt } = useAction({
    mutationFn: submit,
    onSuccess() {
      for (const input of form.current?.querySelectorAll<HTMLInputElement>(PASSWORDS) ?? []) input.value = "";
    },
  });
  // A quick reply may follow the last with no render between them.
  const edited = useEditedControls(form, (error || isSuccess) && submittedAt);
  const fields = (error instanceof ApiError && error.reply.fields) || {};
  const isShownAtField = Object.keys(fields).some((name) => form.current?.elements.namedItem(name));
  // An error about `prizes` is also about `prizes.0`.
  const isEdited = (name: string): boolean => edited.some((each) => `${each}.`.startsWith(`${name}.`));

  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-invalid] input")?.focus();
  }, [error]);

  return (
    <form
      ref={form}
      noValidate
      onKeyDown={(event) =>
        isLong && event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
      }
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        mutate((name) => String(data.get(name) ?? ""));
      }}
    >
      <Stack>
        {children((name) => ({ name, error: isEdited(name) ? undefined : fields[name] }))}
        {!isShownAtField && edited.length === 0 && <Problem error={error} />}
        <Button type="submit" size="md" color={color} loading={isPending}>
          {action}
        </Button>
        {isSuccess && done && edited.length === 0 && <output>{done}</output>}
      </Stack>
    </form>
  );
}
