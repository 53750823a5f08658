export const LEADERBOARDS_PATH = "/leaderboards";

export function profilePath(userId: string): string {
  return `/players/${encodeURIComponent(userId)}`;
}
