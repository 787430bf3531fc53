import { once } from "node:events";
import { createServer } from "node:http";

export function answerOf(rows) {
  const Results = rows.map(([Make_Name, Model_Name], at) => ({
    Make_ID: 1,
    Make_Name,
    Model_ID: at,
    Model_Name,
  }));
  return { Count: rows.length, Message: "Response returned successfully", SearchCriteria: null, Results };
}

/** A stand-in for vPIC on loopback. `answer({ make, type }, response)` gives JSON, or deals with the response itself. */
export async function startVpic(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    const [, make, type] = request.url.match(
      /^\/api\/vehicles\/GetModelsForMake(?:Year\/make)?\/([^/]+)(?:\/vehicletype\/(\w+))?\?format=json$/i,
    );
    asked.push({ make: decodeURIComponent(make), type });
    const json = answer(asked.at(-1), response);
    if (json?.Results) response.setHeader("content-type", "application/json").end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/api/`,
    asked,
    close: () => server.close().closeAllConnections(),
  };
}
