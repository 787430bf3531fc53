import { QueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import type { paths } from "#generated/api.ts";
import type { ErrorReply } from "../http/contract.ts";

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

/** Whether the same request may well succeed in a moment. */
export function isWorthRetrying(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status === 429 || error.status > 500);
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server may be on this machine or the LAN while the browser believes that it is offline.
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && isWorthRetrying(error) },
    mutations: { networkMode: "always" },
  },
});

/** Loads again what is shown under these first keys. */
export async function refresh(...keys: string[]): Promise<void> {
  await Promise.all(keys.map((key) => queryClient.invalidateQueries({ queryKey: [key] })));
}

/** A session lasts 12 hours. When it has run out, the device's cookie gets a new one, unnoticed. */
async function fetchRenewing(request: Request): Promise<Response> {
  const response = await fetch(request.clone());
  if (response.status !== 401 || (await response.clone().json()).code !== "auth/not-logged-in")
    return response;
  const { user } = await call(api.POST("/auth/resume"));
  queryClient.setQueryData(SESSION_KEY, user);
  return user ? fetch(request) : response;
}

export const api = createClient<paths>({ fetch: fetchRenewing });

interface Reply {
  response: Response;
  data?: unknown;
  error?: ErrorReply;
}

type Success<R extends Reply> = Exclude<R, { error: ErrorReply }>;

export const UNREACHABLE = {
  error: "The server cannot be reached. Check your connection.",
  code: "http/unreachable",
};

function succeeded<R extends Reply>(reply: R): reply is Success<R> {
  return reply.response.ok;
}

/** The data of a reply, or an `ApiError` with a sentence to show. */
export async function call<R extends Reply>(request: Promise<R>): Promise<Success<R>["data"]> {
  const reply = await request.catch(() => {
    throw new ApiError(0, UNREACHABLE);
  });
  if (succeeded(reply)) return reply.data;
  // A proxy in front of a stopped server answers with a page of its own.
  throw new ApiError(reply.response.status, reply.error?.code ? reply.error : UNREACHABLE);
}
