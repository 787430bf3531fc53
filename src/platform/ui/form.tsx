import { Button, Stack } from "@mantine/core";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useAction } from "./action.ts";
import { ApiError } from "./api.ts";
import { Problem } from "./states.tsx";

/** What was typed, by field name. A checkbox that is off, like any absent field, reads as empty. */
export type Typed = (name: string) => string;
export type FieldProps = (name: string) => { name: string; error: string | undefined };

/** A field's whole number, also as the pages print one: $12,000. */
export function wholeIn(typed: Typed, name: string): number {
  const text = typed(name).trim();
  if (/^\$?(\d+|\d{1,3}([, ]\d{3})+)$/.test(text)) return Number(text.replace(/\D/g, ""));
  const error = "Type a whole number.";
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

/** The server judges a form. Its messages stand at their fields until those change, and what was typed stays. */
export function Form({ action, color, isLong, done, submit, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { mutate, error, isPending, isSuccess } = useAction({ mutationFn: submit });
  const [retyped, setRetyped] = useState<string[]>([]);
  const fields = (error instanceof ApiError && error.reply.fields) || {};
  const isShownAtField = Object.keys(fields).some((name) => form.current?.elements.namedItem(name));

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
      onChange={({ target }) => fields[target.name] && setRetyped([...new Set([...retyped, target.name])])}
      onSubmit={(event) => {
        event.preventDefault();
        setRetyped([]);
        const data = new FormData(event.currentTarget);
        mutate((name) => String(data.get(name) ?? ""));
      }}
    >
      <Stack>
        {children((name) => ({ name, error: retyped.includes(name) ? undefined : fields[name] }))}
        {!isShownAtField && <Problem error={error} />}
        <Button type="submit" size="md" color={color} loading={isPending}>
          {action}
        </Button>
        {isSuccess && done && <output>{done}</output>}
      </Stack>
    </form>
  );
}
