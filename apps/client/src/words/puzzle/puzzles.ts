import type { Laid } from "@wardroom/games/words";
import type { PuzzleAttempt, PuzzleRequest, PuzzleScores, SharedPuzzle } from "@wardroom/rooms/protocol";
import { api, ApiError } from "../../shell/api.ts";
import { puzzlePath } from "./address.ts";

/** The puzzles on the server. With `credentials` at "omit", it is not told who asks. */
export const puzzles = {
  /** `null` if there is none. */
  find: (id: string, credentials?: RequestCredentials, signal?: AbortSignal): Promise<SharedPuzzle | null> =>
    api<SharedPuzzle>("GET", puzzlePath(id), undefined, { credentials, signal }).catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 404) return null;
      throw error;
    }),
  attempt: (id: string, tiles: Laid[], credentials?: RequestCredentials): Promise<PuzzleAttempt> =>
    api("POST", `${puzzlePath(id)}/attempts`, { tiles }, { credentials }),
  scores: (id: string): Promise<PuzzleScores> => api("GET", `${puzzlePath(id)}/scores`),
  make: (request: PuzzleRequest): Promise<{ id: string }> => api("POST", "/puzzles", request),
};
