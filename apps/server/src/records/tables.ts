export interface RecordTables {
  result: { id: string; roomId: string; game: string; endedAt: string; details: string };
  resultSeat: {
    resultId: string;
    seat: number;
    userId: string | null;
    name: string;
    won: number;
    score: number;
  };
}
