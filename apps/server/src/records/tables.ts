import type { Unrated } from "@wardroom/rooms/protocol";

export interface RecordTables {
  result: {
    id: string;
    roomId: string;
    game: string;
    endedAt: string;
    unrated: Unrated | null;
    details: string;
  };
  resultSeat: {
    resultId: string;
    seat: number;
    userId: string | null;
    name: string;
    side: number;
    place: number;
    won: number;
    resigned: number;
    score: number;
    figures: string;
    rating: number | null;
    ratingChange: number | null;
  };
  userResult: { userId: string; endedAt: string; resultId: string; game: string };
  rating: {
    userId: string;
    game: string;
    mu: number;
    sigma: number;
    rating: number;
    games: number;
    wins: number;
  };
}
