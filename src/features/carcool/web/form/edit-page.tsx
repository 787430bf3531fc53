import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { Found, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { CarcoolPage } from "../carcool-page.tsx";
import { RatingForm } from "./rating-form.tsx";
import { fieldsOf, loadOwnRating } from "./saving.ts";

function EditPage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({ queryKey: ["carcool", "edit", id], queryFn: () => loadOwnRating(id) });
  return (
    <Found query={query} action={t("See all cars")} to="/allcars">
      {(rating) => (
        <CarcoolPage title={t("Edit your rating")}>
          <RatingForm
            key={id}
            ratingId={id}
            start={{ ...fieldsOf(rating), base: { ...fieldsOf(rating), version: rating.version } }}
          />
        </CarcoolPage>
      )}
    </Found>
  );
}

export default onlyFor("user", EditPage);
