import { idParams } from "#platform/public/contract.ts";
import { type Api, type Caller, callerOf, createRateLimit, hasRole } from "#platform/public/http.ts";
import { commitChange, type Services } from "#platform/public/server.ts";
import { NOTHING_TO_CONVERT } from "#platform/public/store.ts";
import { requireAccount } from "../../accounts/server/users.ts";
import type { SitePart } from "../../part.ts";
import { image, upload } from "../contract.ts";
import { refusal } from "./refusals.ts";
import {
  blobId,
  checkImages,
  type Image,
  images,
  OWNED,
  saveImage,
  sweepImages,
  toImageView,
} from "./storage.ts";
import { readUpload, uploadRoutes } from "./upload.ts";

const tags = ["Images"];
const UPLOADS_PER_ACCOUNT = { times: 120, perSeconds: 600 };

function maySee({ isPrivate, isWithdrawn, ownerId }: Image, caller: Caller | undefined): boolean {
  if (isWithdrawn) return caller !== undefined && caller.id === ownerId;
  return !isPrivate || (caller !== undefined && (caller.id === ownerId || hasRole(caller, "moderator")));
}

function routes(api: Api, { store, clock, settings, site }: Services): void {
  const limit = createRateLimit(UPLOADS_PER_ACCOUNT, settings);

  uploadRoutes(api, (scope) =>
    scope.post(
      "/api/images",
      {
        config: { access: "user" },
        schema: { tags, summary: "Upload a picture", ...upload, response: { 201: image } },
      },
      async (request, reply) => {
        const ownerId = callerOf(request).id;
        await limit(ownerId);
        const converted = await readUpload(request);
        const saved = await commitChange(store, ownerId, async (tx) => {
          await requireAccount(tx, ownerId);
          return toImageView(await saveImage(tx, converted, { ownerId, isPrivate: false, now: clock.now() }));
        });
        return reply.code(201).send(saved);
      },
    ),
  );

  for (const [size, url] of [
    ["full", "/api/images/:id"],
    ["thumbnail", "/api/images/:id/thumbnail"],
  ] as const) {
    api.get(
      url,
      {
        config: {
          subject: { kind: "picture", param: "id" },
          admitsOutsiders: ({ params }) => Object(params).id === site.record.logoId,
        },
        schema: { tags, summary: `A picture, as WebP (${size})`, params: idParams },
      },
      async ({ params, caller, headers }, reply) => {
        const found = await store.get(images, params.id);
        if (!found || !maySee(found, caller)) throw refusal("images/not-found");
        if (!found.isPrivate && !found.isWithdrawn) {
          // A cache may keep it, but asks before each use, since it may have been deleted.
          const etag = `"${found.id}"`;
          reply.headers({ "cache-control": "public, no-cache", etag });
          if (headers["if-none-match"]?.includes(etag)) return reply.code(304).send();
        }
        const bytes = await store.getBlob(blobId(found.id, size));
        if (!bytes) throw refusal("images/not-found");
        return reply.type("image/webp").send(bytes);
      },
    );
  }
}

export const imagesPart: SitePart = {
  name: "images",
  collections: OWNED,
  // For `isWithdrawn`.
  migrations: [NOTHING_TO_CONVERT],
  routes,
  sweep: sweepImages,
  check: checkImages,
};
