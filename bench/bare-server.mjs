// The yardstick: Fastify parses a JSON body and serialises a 2 KB reply, and does nothing else.
import { fastify } from "fastify";

const cards = Array.from({ length: 52 }, (_, at) => ({ suit: "diamonds", value: at % 13, up: true }));

const app = fastify();
app.put("/v1/game/:gameID", async ({ body }) => ({ version: body.version + 1, cards }));
console.log(`running at ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
