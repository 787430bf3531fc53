import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Found, onlyFor } from "#platform/public/ui.ts";
import { marksIn } from "../../rules/marks.ts";
import { CarcoolPage } from "../carcool-page.tsx";
import { RatingForm, saveOver } from "./rating-form.tsx";

function EditPage(): ReactNode {
  const { id = "" } = useParams();
  const params = { path: { ratingID: id } };
  const query = useQuery({
    queryKey: ["carcool", "edit", id],
    queryFn: () => call(api.GET("/api/rating/edit/{ratingID}", { params })),
  });
  return (
    <Found query={query} action="See all cars" to="/allcars">
      {({ car: { brand, model }, year, title, description, ratings, imageIds }) => (
        <CarcoolPage title="Edit your rating">
          <RatingForm
            key={id}
            subject={id}
            start={{
              brand,
              model,
              year: String(year ?? ""),
              title,
              description,
              marks: marksIn(ratings),
              imageIds,
            }}
            action="Save my changes"
            send={(form) => saveOver(id, form)}
          />
        </CarcoolPage>
      )}
    </Found>
  );
}

export default onlyFor("user", EditPage);
