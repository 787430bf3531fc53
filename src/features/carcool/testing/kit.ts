import { randomUUID } from "node:crypto";
import { ratingOf } from "#tests/support/carcool.ts";
import type { Kit } from "#tests/support/kits.ts";
import { picture, upload } from "#tests/support/pictures.ts";
import { importSheet, sheetOf } from "#tests/support/sheets.ts";
import { body } from "#tests/support/site.ts";

async function talk(member, { id, carId }) {
  return {
    comment: body(await member.post(`/api/rating/${id}/comments`, { text: "On second thoughts, yes." })),
    list: body(await member.post("/api/lists", { name: "Keepers", shared: true, carId })),
  };
}

async function changeTalk(site, member, { rating, comment, list }) {
  const path = `/api/lists/${list.id}`;
  body(await member.put(path, { name: "Sellers" }));
  body(await member.put(`${path}/cars/${rating.carId}`, { note: "Rusty" }));
  body(await member.delete(`${path}/cars/${rating.carId}`));
  body(await member.post(`${path}/cars`, { carId: rating.carId }));
  body(await member.post(`/api/shared-lists/${list.link.split("/").at(-1)}/comments`, { text: "Mine." }));
  body(await member.delete(path));
  const critic = await site.signUp("critic");
  const { id } = body(await critic.post(`/api/rating/${rating.id}/comments`, { text: "No." }));
  body(await member.post("/api/comments/read", { ids: [id] }));
  body(await critic.post(`/api/rating/${rating.id}/comments`, { text: "Still no." }));
  const [notice] = body(await member.get("/api/notices?status=unread")).items;
  body(await member.post("/api/notices/read", { ids: [notice.id] }));
  body(await member.delete(`/api/comments/${comment.id}`));
}

export default {
  access: {
    visitor: "GET /api/highlights, GET /api/shared-lists/{token}",
    user: `
      GET /api/cars/table, GET /api/cars/table.csv, GET /api/onecar/{id}/insights, GET /api/players/{username}/taste
      GET /api/rating/{ratingID}/comments, POST /api/rating/{ratingID}/comments
      GET /api/shared-lists/{token}/comments, POST /api/shared-lists/{token}/comments
      GET /api/comments/unread, POST /api/comments/read, GET /api/lists, POST /api/lists
      GET /api/cars, GET /api/onecar/{id}, GET /api/brands/{brand}/models, GET /api/newrating, POST /api/newrating
      GET /api/user/ratings, GET /api/rating/{ratingID}
      POST /api/ratings/import, GET /api/ratings/imports, GET /api/ratings/export.csv`,
    moderator: `
      PUT /api/onecar/{id}/body
      PUT /api/onecar/{id}, DELETE /api/delete/{ratingID}, DELETE /api/rating/delete/{ratingID}
      DELETE /api/comments/{id}, DELETE /api/lists/{id}`,
    owner: `
      PUT /api/rating/{ratingID}, GET /api/rating/edit/{ratingID}, PUT /api/rating/edit/{ratingID}
      GET /api/lists/{id}, PUT /api/lists/{id}, POST /api/lists/{id}/cars
      PUT /api/lists/{id}/cars/{carId}, DELETE /api/lists/{id}/cars/{carId}
      DELETE /api/ratings/import/{id}`,
  },
  async play(_site, member) {
    const photo = body(await upload(member, await picture().jpeg().toBuffer()));
    const form = ratingOf("Mazda", `MX ${randomUUID().slice(0, 8)}`, 7, { imageIds: [photo.id] });
    const imported = body(await importSheet(member, sheetOf(`Volvo,V ${randomUUID().slice(0, 8)},,2004,6`)));
    const rating = body(await member.post("/api/newrating", form));
    return { photo, imported, rating, ...(await talk(member, rating)) };
  },
  async changeEverything(site, member, things) {
    const { rating, imported } = things;
    await changeTalk(site, member, things);
    body(await member.delete(`/api/ratings/import/${imported.id}`));
    body(await member.put(`/api/rating/${rating.id}`, { title: "One" }));
    body(await member.put(`/api/rating/edit/${rating.id}`, { title: "Two" }));
    body(await member.put(`/api/onecar/${rating.carId}/body`, { body: "van" }));
    body(await member.put(`/api/onecar/${rating.carId}`, { model: "Miata" }));
    body(await member.delete(`/api/delete/${rating.id}`));
    const another = body(await member.post("/api/newrating", ratingOf("Fiat", "500")));
    body(await member.delete(`/api/rating/delete/${another.id}`));
  },
  parameters: ({ rating, imported, comment, list }) => ({
    "/api/comments/{id}": comment.id,
    "/api/lists/{id}": list.id,
    "/api/lists/{id}/cars/{carId}": rating.carId,
    "/api/shared-lists/{token}": list.link.split("/").at(-1),
    "/api/ratings/import/{id}": imported.id,
    "/api/brands/{brand}": "Mazda",
    "/api/onecar/{id}": rating.carId,
    "/api/delete/{ratingID}": rating.id,
    "/api/rating/{ratingID}": rating.id,
    "/api/rating/delete/{ratingID}": rating.id,
    "/api/rating/edit/{ratingID}": rating.id,
  }),
  validBody: ({ rating }) => ({ ...ratingOf("Mazda", "MX-5"), carId: rating.carId, body: "van" }),
  fields: ({ photo, rating }) => ({ imageIds: [photo.id], carId: [rating.carId], mergeInto: [rating.carId] }),
} satisfies Kit;
