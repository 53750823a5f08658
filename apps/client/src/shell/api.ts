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

const PATIENCE_MS = 15_000;

export async function api<Answer>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  body?: object,
): Promise<Answer> {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new ApiError(0, "The server cannot be reached. Check your connection.");
  }
  if (response.ok) return answer as Answer;
  const { error, message } = answer as { error: string; message: string };
  throw new ApiError(response.status, message, error);
}
