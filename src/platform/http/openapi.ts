import { fastifySwagger } from "@fastify/swagger";
import { fastifySwaggerUi } from "@fastify/swagger-ui";
import type { onRequestAsyncHookHandler } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import type { Access } from "./access.ts";
import type { Api } from "./api.ts";
import { errorReply } from "./contract.ts";
import { pagePolicy } from "./headers.ts";
import { MAX_KEY_LENGTH } from "./idempotency.ts";

const SECURITY: Record<string, string[]>[] = [{ bearer: [] }, { cookie: [] }];

const KEY_HEADER = z.object({
  "Idempotency-Key": z
    .string()
    .max(MAX_KEY_LENGTH)
    .optional()
    .describe("For 24 hours, the same key gets the first reply again, and changes nothing"),
});

const WHO: Record<Access, string> = {
  session: "For anyone who is logged in, even a guest who was let in for one purpose.",
  player: "For anyone who is logged in, guests too.",
  user: "For members, not guests.",
  moderator: "For moderators and admins.",
  admin: "For admins.",
};

/** Swagger UI's own bar only loads other documents, and its page declares no viewport for phones. */
const THEME = {
  title: "Pitstop API",
  css: [{ filename: "pitstop.css", content: ".swagger-ui .topbar { display: none }" }],
  js: [
    {
      filename: "viewport.js",
      content: `document.head.insertAdjacentHTML("beforeend", '<meta name="viewport" content="width=device-width">')`,
    },
  ],
};

/** Describes the routes that are added after it, at `/openapi.json` and `/docs`. */
export async function describeRoutes(
  api: Api,
  version: string,
  guard: onRequestAsyncHookHandler,
): Promise<void> {
  await api.register(fastifySwagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Pitstop", version, description: "[Back to the games](/)" },
      components: {
        securitySchemes: {
          bearer: { type: "http", scheme: "bearer" },
          cookie: { type: "apiKey", in: "cookie", name: "pitstop_token" },
        },
      },
    },
    transform(input) {
      const access = input.route.config?.access;
      const response = Object.assign({ default: errorReply }, input.schema?.response);
      const guarded = access && { security: SECURITY, description: WHO[access] };
      const isKeyed = access && input.route.method !== "GET" && input.route.config?.ignoresKey !== true;
      return jsonSchemaTransform({
        ...input,
        schema: { ...guarded, ...(isKeyed && { headers: KEY_HEADER }), ...input.schema, response },
      });
    },
    transformObject: jsonSchemaTransformObject,
  });
  api.get("/openapi.json", { schema: { hide: true }, onRequest: guard }, () => api.swagger());

  await api.register(async (scope) => {
    scope.addHook("onRequest", guard);
    // Swagger UI styles itself inline, and shows nothing that a user wrote.
    scope.addHook("onRequest", async (_request, reply) => {
      reply.header("content-security-policy", pagePolicy("'unsafe-inline'"));
    });
    await scope.register(fastifySwaggerUi, { routePrefix: "/docs", theme: THEME });
  });
}
