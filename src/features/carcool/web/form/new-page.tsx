import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { onlyFor } from "#platform/public/ui.ts";
import { marksFrom, TOP_MARK } from "../../rules/marks.ts";
import { CarcoolPage } from "../carcool-page.tsx";
import { useNewSubject } from "./draft.ts";
import { RatingForm } from "./rating-form.tsx";

const BLANK = { year: "", title: "", description: "", marks: marksFrom(() => TOP_MARK / 2), imageIds: [] };

function NewPage(): ReactNode {
  const [search] = useSearchParams();
  const name = { brand: search.get("brand") ?? "", model: search.get("model") ?? "" };
  const subject = useNewSubject(name);
  return (
    <CarcoolPage
      title="Rate a car"
      lead="Ten marks from 0 to 10: five for the weekend drive, five for every day."
    >
      <RatingForm
        key={subject}
        subject={subject}
        isNew
        start={{ ...BLANK, ...name }}
        action="Publish my rating"
        send={(body) => call(api.POST("/api/newrating", { body }))}
      />
    </CarcoolPage>
  );
}

export default onlyFor("user", NewPage);
