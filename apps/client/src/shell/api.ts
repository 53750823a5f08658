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
  credentials?: RequestCredentials,
): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: { "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal,
    credentials,
  }).catch(unreachable);
  if (response.ok) return response;
  const { error, message } = (await response.json().catch(unreachable)) as { error: string; message: string };
  throw new ApiError(response.status, message, error);
}

export async function api<Answer>(
  method: Method,
  path: string,
  body?: object,
  credentials?: RequestCredentials,
): Promise<Answer> {
  const response = await send(method, path, body, AbortSignal.timeout(PATIENCE_MS), credentials);
  return (await response.json().catch(unreachable)) as Answer;
}
