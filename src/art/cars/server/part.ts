import { z } from "zod";
import type { ServerPart } from "#platform/public/server.ts";
import { drawCar } from "../car.ts";
import { BODIES, DECALS, PAINT_NAMES } from "../looks.ts";

const params = z.object({ body: z.enum(BODIES), paint: z.enum(PAINT_NAMES), decal: z.enum(DECALS) });

/** Racer and Carcool both show a drawing for a car that has no photo. */
export const drawnCarsPart: ServerPart = {
  name: "drawnCars",
  routes(api) {
    api.get(
      "/api/drawn-cars/:body/:paint/:decal",
      {
        config: { subject: { kind: "asset" } },
        schema: { tags: ["Images"], summary: "A drawn car, as SVG", params },
      },
      (request, reply) =>
        reply
          .type("image/svg+xml")
          .header("cache-control", "public, max-age=604800")
          .send(drawCar(request.params)),
    );
  },
};
