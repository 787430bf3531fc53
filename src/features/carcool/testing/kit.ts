import { randomUUID } from "node:crypto";
import { ratingOf } from "#tests/support/carcool.ts";
import type { Kit } from "#tests/support/kits.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { importSheet, sheetOf } from "#tests/support/sheets.ts";
import { body } from "#tests/support/site.ts";

export default {
  access: {
    visitor: "GET /api/highlights",
    user: `
      GET /api/cars, GET /api/onecar/{id}, GET /api/brands/{brand}/models, GET /api/newrating, POST /api/newrating
      GET /api/user/ratings, GET /api/rating/{ratingID}
      POST /api/ratings/import, GET /api/ratings/imports, GET /api/ratings/export.csv`,
    moderator: "PUT /api/onecar/{id}, DELETE /api/delete/{ratingID}, DELETE /api/rating/delete/{ratingID}",
    owner: `
      PUT /api/rating/{ratingID}, GET /api/rating/edit/{ratingID}, PUT /api/rating/edit/{ratingID}
      DELETE /api/ratings/import/{id}`,
  },
  async play(_site, member) {
    const photo = body(await upload(member, await picture().jpeg().toBuffer()));
    const form = ratingOf("Mazda", `MX ${randomUUID().slice(0, 8)}`, 7, { imageIds: [photo.id] });
    const imported = body(await importSheet(member, sheetOf(`Volvo,V ${randomUUID().slice(0, 8)},,2004,6`)));
    return { photo, imported, rating: body(await member.post("/api/newrating", form)) };
  },
  async changeEverything(_site, member, { rating, imported }) {
    body(await member.delete(`/api/ratings/import/${imported.id}`));
    body(await member.put(`/api/rating/${rating.id}`, { title: "One" }));
    body(await member.put(`/api/rating/edit/${rating.id}`, { title: "Two" }));
    body(await member.put(`/api/onecar/${rating.carId}`, { model: "Miata" }));
    body(await member.delete(`/api/delete/${rating.id}`));
    const another = body(await member.post("/api/newrating", ratingOf("Fiat", "500")));
    body(await member.delete(`/api/rating/delete/${another.id}`));
  },
  parameters: ({ rating, imported }) => ({
    "/api/ratings/import/{id}": imported.id,
    "/api/brands/{brand}": "Mazda",
    "/api/onecar/{id}": rating.carId,
    "/api/delete/{ratingID}": rating.id,
    "/api/rating/{ratingID}": rating.id,
    "/api/rating/delete/{ratingID}": rating.id,
    "/api/rating/edit/{ratingID}": rating.id,
  }),
  validBody: () => ratingOf("Mazda", "MX-5"),
  fields: ({ photo, rating }) => ({ imageIds: [photo.id], carId: [rating.carId], mergeInto: [rating.carId] }),
} satisfies Kit;
