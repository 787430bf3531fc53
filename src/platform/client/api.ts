import { QueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import type { paths } from "#generated/api.ts";
import type { ErrorReply } from "../http/contract.ts";
import { t } from "../languages/current.ts";
import { deliver, deliverChange, type HttpRequest, type Transport } from "./delivery.ts";
import { pageOwner } from "./owner.ts";

export const SESSION_KEY = ["session"];

export class ApiError extends Error {
  constructor(
    /** 0 when the server could not be reached. */
    readonly status: number,
    readonly reply: ErrorReply,
  ) {
    super(reply.error);
  }
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server may be on this machine or the LAN while the browser believes that it is offline.
    // `deliver` does the retrying.
    queries: { networkMode: "always", retry: false },
    mutations: { networkMode: "always" },
  },
});

/** Loads again what is shown under these first keys. */
export async function refresh(...keys: string[]): Promise<void> {
  await Promise.all(keys.map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}

/** A session lasts 12 hours. When it has run out, the device's cookie gets a new one, unnoticed. */
export async function renewingSession(send: () => Promise<Response>): Promise<Response> {
  const response = await send();
  if (response.status !== 401) return response;
  // It may have turned private.
  refresh("site");
  if ((await response.clone().json()).code !== "auth/not-logged-in") return response;
  const { user } = await call(api.POST("/auth/resume"));
  queryClient.setQueryData(SESSION_KEY, user);
  return user ? send() : response;
}

export function send(request: HttpRequest, transport?: Transport): Promise<Response> {
  if (request.method === "GET") return renewingSession(() => deliver(request));
  const headers = pageOwner.id ? { "pitstop-user": pageOwner.id } : undefined;
  return renewingSession(() => deliverChange({ ...request, headers }, transport));
}

/** One try with no key, for a change that may be repeated and that a later one makes up for. */
export function sendOnce(request: HttpRequest): Promise<Response> {
  return renewingSession(() => deliver(request, { tries: 1 }));
}

export const api = createClient<paths>({
  fetch: async (request) =>
    send({ method: request.method, url: request.url, body: (await request.text()) || undefined }),
});

interface Reply {
  response: Response;
  data?: unknown;
  error?: ErrorReply;
}

type Success<R extends Reply> = Exclude<R, { error: ErrorReply }>;

function unreachable(): ErrorReply {
  return { error: t("The server cannot be reached. Check your connection."), code: "http/unreachable" };
}

function succeeded<R extends Reply>(reply: R): reply is Success<R> {
  return reply.response.ok;
}

/** The data of a reply, or an `ApiError` with a sentence to show. */
export async function call<R extends Reply>(request: Promise<R>): Promise<Success<R>["data"]> {
  const reply = await request.catch(() => {
    throw new ApiError(0, unreachable());
  });
  if (succeeded(reply)) return reply.data;
  // A proxy in front of a stopped server answers with a page of its own.
  throw new ApiError(reply.response.status, reply.error?.code ? reply.error : unreachable());
}

/** Likewise, for a request that did not go through `api`. The caller names the type, as when parsing JSON. */
export async function dataOf<Data>(request: Promise<Response>): Promise<Data> {
  const response = await request.catch(() => undefined);
  const data = await response?.json().catch(() => undefined);
  if (response?.ok) return data;
  throw new ApiError(response?.status ?? 0, data?.code ? data : unreachable());
}
