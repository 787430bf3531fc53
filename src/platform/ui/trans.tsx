import { setupI18n } from "@lingui/core";
import { TransNoContext } from "@lingui/react/server";
import { mapValues } from "es-toolkit";
import type { ReactElement, ReactNode } from "react";
import { t } from "../languages/current.ts";

interface TransProps {
  id: string;
  values?: Record<string, ReactNode>;
  /** What each tag of the message stands for, as in `Read <link>the rules</link>.` */
  components?: Record<string, ReactElement>;
}

const lingui = { i18n: Object.assign(setupI18n(), { _: t }) };

/** Lingui looks for tags in the whole result, so a text that could hold one goes in as an element. */
function asValue(value: ReactNode): ReactNode {
  if (typeof value === "boolean") return String(value);
  return typeof value === "string" && value.includes("<") ? [value] : value;
}

/** A message with markup in it. */
export function Trans({ id, values = {}, components }: TransProps): ReactNode {
  return (
    <TransNoContext id={id} values={mapValues(values, asValue)} components={components} lingui={lingui} />
  );
}
