// A change that hands out a secret or ends a login has no saved reply. When its reply is lost, the next try is refused
// because the first one worked, and the page has to find that out by other means.
import {
  ApiError,
  api,
  byFetch,
  call,
  isUndecided,
  send,
  setPageOwner,
  type Transport,
} from "#platform/public/client.ts";
import type { OwnUser } from "../contract.ts";
import { bringGames } from "./bringing.ts";

/** The addresses of changes of which a try went unanswered. */
const inDoubt = new Set<string>();

const notingLosses: Transport = async (request, signal) => {
  const response = await byFetch(request, signal).catch((error) => {
    inDoubt.add(request.url);
    throw error;
  });
  if (isUndecided(response)) inDoubt.add(request.url);
  return response;
};

/** The statuses with which a change that has been made is refused the second time. */
const REFUSED_AS_DONE = [401, 403, 409];

/** Sends a change. If it is refused after a lost reply, `findOut` gives its outcome, or throws if it was not made. */
export async function despiteLostReply<Data>(
  change: (fetch: (request: Request) => Promise<Response>) => Promise<Data>,
  findOut: () => Promise<Data>,
): Promise<Data> {
  let url = "";
  const data = await change(async (request) => {
    url = request.url;
    return send({ method: request.method, url, body: await request.text() }, notingLosses);
  }).catch((error) => {
    if (!inDoubt.has(url) || !(error instanceof ApiError && REFUSED_AS_DONE.includes(error.status)))
      throw error;
    return findOut().catch((second) => {
      throw second instanceof ApiError && second.status === 0 ? second : error;
    });
  });
  inDoubt.delete(url);
  return data;
}

export interface WithCode {
  user: OwnUser;
  recoveryCode: string;
}

export async function renewCode(password: string): Promise<string> {
  return (await call(api.POST("/api/user/recovery-code", { body: { password } }))).recoveryCode;
}

interface Credentials {
  username: string;
  password: string;
  remember: boolean;
  keepGuestGames?: boolean;
}

/** Gives what the lost reply held: a login, and a recovery code in place of the one that nobody saw. */
export async function logInInstead(body: Credentials): Promise<WithCode> {
  const { user } = await call(api.POST("/auth/login", { body }));
  bringGames(user.id);
  setPageOwner(user);
  return { user, recoveryCode: await renewCode(body.password) };
}
