import { withBase } from "./base-path.ts";

/** The server's answer to a request that it turned down. With status 0 it never answered. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code: string = "",
  ) {
    super(message);
  }
}

type Method = "GET" | "POST" | "PUT" | "DELETE";

interface Extras {
  credentials?: RequestCredentials;
  headers?: Record<string, string>;
  /** In place of the usual time limit. */
  signal?: AbortSignal;
}

const PATIENCE_MS = 15_000;

export function unreachable(): never {
  throw new ApiError(0, "The server cannot be reached. Check your connection.");
}

/** Resolves as soon as the server accepts the request, for an answer that is read as it comes. */
export async function send(
  method: Method,
  path: string,
  body: object | undefined,
  signal: AbortSignal,
  { credentials, headers }: Extras = {},
): Promise<Response> {
  const response = await fetch(withBase(`/api${path}`), {
    method,
    headers: { "content-type": "application/json", ...headers },
    body: body && JSON.stringify(body),
    signal,
    credentials,
  }).catch(unreachable);
  if (response.ok) return response;
  const refusal = (await response.json().catch(() => null)) as { error?: string; message?: string } | null;
  const { error, message } = refusal ?? {};
  // This is a proxy's own page, which says nothing about the request.
  if (!error || !message) throw new ApiError(0, "The server is not answering just now.");
  throw new ApiError(response.status, message, error);
}

export async function api<Answer>(
  method: Method,
  path: string,
  body?: object,
  extras: Extras = {},
): Promise<Answer> {
  const response = await send(method, path, body, extras.signal ?? AbortSignal.timeout(PATIENCE_MS), extras);
  return (await response.json().catch(unreachable)) as Answer;
}
