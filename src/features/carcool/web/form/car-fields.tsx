import { Autocomplete, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call } from "#platform/public/client.ts";
import type { FieldProps } from "#platform/public/ui.ts";
import { t } from "#platform/public/ui.ts";
import { builtInModels, knownBrand } from "../../rules/catalogue.ts";
import { brandKeyOf, carKey, isSpeltAlike, matching, sortedNames } from "../../rules/names.ts";
import classes from "../carcool.module.css";
import { useBrands, useCars } from "../queries.ts";
import type { Change, Draft } from "./draft.ts";

/** The built-in list is there at once. The site's own cars and vPIC's models join it as they arrive. */
function useModels(brand: string, isSettled: boolean): string[] {
  const enabled = isSettled && /[\p{L}\p{N}]/u.test(brand);
  const rated = useCars({ brand, size: 100 }, enabled).data?.items.filter(
    (car) => brandKeyOf(car.brand) === brandKeyOf(brand),
  );
  const listed = useQuery({
    queryKey: ["models", brandKeyOf(brand)],
    queryFn: () => call(api.GET("/api/brands/{brand}/models", { params: { path: { brand } } })),
    enabled,
    staleTime: 60_000,
  });
  return sortedNames([
    ...(rated ?? []).map(({ model }) => model),
    ...builtInModels(brand),
    ...(listed.data?.models ?? []),
  ]);
}

export function CarFields({
  draft,
  change,
  field,
}: {
  draft: Draft;
  change: Change;
  field: FieldProps;
}): ReactNode {
  const brands = useBrands();
  const [isTyping, setTyping] = useState(false);
  const [settled] = useDebouncedValue(draft.brand, 200);
  // vPIC is asked only once the brand has been typed out.
  const models = useModels(
    draft.brand,
    settled === draft.brand && (!isTyping || knownBrand(draft.brand) !== undefined),
  );
  const isRespelt = draft.base && carKey(draft) === carKey(draft.base) && !isSpeltAlike(draft, draft.base);
  const suggesting = {
    size: "md",
    maxLength: 80,
    limit: 200,
    filter: ({ options }) => options,
  } satisfies Autocomplete.Props;
  return (
    <div className={classes.carFields}>
      <Autocomplete
        {...suggesting}
        {...field("brand")}
        label={t("Brand")}
        data={matching(brands, draft.brand)}
        value={draft.brand}
        onChange={(brand) => change({ brand })}
        onFocus={() => setTyping(true)}
        onBlur={() => setTyping(false)}
      />
      <Autocomplete
        {...suggesting}
        {...field("model")}
        label={t("Model")}
        data={matching(models, draft.model)}
        value={draft.model}
        onChange={(model) => change({ model })}
      />
      <TextInput
        {...field("trim")}
        label={t("Trim (optional)")}
        placeholder={t("GTI, Type R…")}
        maxLength={80}
        value={draft.trim ?? ""}
        onChange={({ target }) => change({ trim: target.value })}
      />
      <TextInput
        {...field("year")}
        label={t("Year (optional)")}
        inputMode="numeric"
        value={draft.year}
        onChange={({ target }) => change({ year: target.value })}
      />
      {isRespelt && (
        <Text size="sm" c="dimmed" role="status" style={{ gridColumn: "1 / -1" }}>
          {t(
            "The spelling changes if you alone have rated this car, and neither the suggestions nor a moderator have set it.",
          )}
        </Text>
      )}
    </div>
  );
}
