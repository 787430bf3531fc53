import { once } from "node:events";
import { createServer } from "node:net";
import { BSON } from "mongodb";
import { expect, onTestFinished } from "vitest";
import { testOnce } from "#tests/support/once.ts";
import { connect } from "./connect.ts";

const OP_QUERY = 2004;

/** Speaks just enough of the wire protocol to greet as a primary, and to refuse every login as Atlas does. */
async function mockMongo(maxWireVersion) {
  const hello = {
    ok: 1,
    ismaster: true,
    isWritablePrimary: true,
    setName: "rs0",
    minWireVersion: 0,
    maxWireVersion,
  };
  const refusal = { ok: 0, code: 8000, codeName: "AtlasError", errmsg: "bad auth : authentication failed" };
  const server = createServer((socket) =>
    socket
      .on("error", () => {})
      .on("data", (request) => {
        const isQuery = request.readInt32LE(12) === OP_QUERY;
        const head = Buffer.alloc(isQuery ? 36 : 21);
        const body = BSON.serialize(request.includes("saslStart") && !isQuery ? refusal : hello);
        head.writeInt32LE(head.length + body.length, 0);
        head.writeInt32LE(request.readInt32LE(4), 8);
        head.writeInt32LE(isQuery ? 1 : 2013, 12);
        if (isQuery) head.writeInt32LE(1, 32);
        socket.write(Buffer.concat([head, body]));
      }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}/?directConnection=true`;
}

testOnce("Atlas's code for a wrong password is a refused login", async () => {
  await expect(connect(`mongodb://ann:wrong@${await mockMongo(21)}`)).rejects.toThrow("refused the login");
});

testOnce("MongoDB 4.0 and 4.4 are refused, with the version that is needed", async () => {
  const refusals = [7, 9].map(async (wireVersion) =>
    expect(connect(`mongodb://${await mockMongo(wireVersion)}`)).rejects.toThrow(
      "needs version 5.0 or later",
    ),
  );
  await Promise.all(refusals);
});
