export interface GameResult {
  roomId: string;
  game: string;
  seats: { seat: number; userId: string | undefined; name: string; won: boolean; score: number }[];
  /** The rest, in the game's own terms. */
  details: Record<string, unknown>;
}
