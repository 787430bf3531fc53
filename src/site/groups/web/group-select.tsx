import { NativeSelect, type NativeSelectProps } from "@mantine/core";
import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import { useGroups } from "./queries.ts";

interface GroupSelectProps extends Omit<NativeSelectProps, "data" | "value" | "onChange"> {
  /** A group's id, or nothing for everyone. */
  value: string | null | undefined;
  onChange(groupId: string | null): void;
  /** It offers the groups that the user leads, unless this adds those that they are only in. */
  withMemberships?: boolean;
}

/** Chooses a group or everyone. For someone who has no group to choose, it shows nothing. */
export function GroupSelect({ value, onChange, withMemberships, ...select }: GroupSelectProps): ReactNode {
  const { data: all = [] } = useGroups();
  const choices = all.flatMap(({ id, name, mayLead }) =>
    mayLead || withMemberships || id === value ? { value: id, label: name } : [],
  );
  if (value && !choices.some((each) => each.value === value)) choices.push({ value, label: t("A group") });
  if (choices.length === 0) return null;
  return (
    <NativeSelect
      label={select["aria-label"] ? undefined : t("audience|For")}
      {...select}
      data={[{ value: "", label: t("Everyone") }, ...choices]}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || null)}
    />
  );
}
