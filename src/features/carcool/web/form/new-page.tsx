import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { marksFrom, TOP_MARK } from "../../rules/marks.ts";
import { carKey } from "../../rules/names.ts";
import { CarcoolPage } from "../carcool-page.tsx";
import { RatingForm } from "./rating-form.tsx";

const BLANK = { year: "", title: "", description: "", marks: marksFrom(() => TOP_MARK / 2), imageIds: [] };

function NewPage(): ReactNode {
  const [search] = useSearchParams();
  const name = { brand: search.get("brand") ?? "", model: search.get("model") ?? "" };
  return (
    <CarcoolPage
      title={t("Rate a car")}
      lead={t("Ten marks from 0 to 10: five for the weekend drive, five for every day.")}
    >
      <RatingForm key={carKey(name)} start={{ ...BLANK, ...name }} />
    </CarcoolPage>
  );
}

export default onlyFor("user", NewPage);
