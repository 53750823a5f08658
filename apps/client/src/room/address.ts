/** What a link does on arrival, besides entering the room. */
export interface Intent {
  /** `any` is the first that is free, unless the user has one. */
  seat?: number | "any";
  start?: boolean;
}

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/;

export function roomPath(id: string, { seat, start }: Intent = {}): string {
  const query = [seat !== undefined && `seat=${seat}`, start && "start"].filter(Boolean).join("&");
  return `/rooms/${id}${query && `?${query}`}`;
}

export function intentOf(search: string): Intent {
  const query = new URLSearchParams(search);
  const seat = query.get("seat");
  const number = seat && /^\d+$/.test(seat) ? Number(seat) : undefined;
  return { seat: seat === "any" ? seat : number, start: query.has("start") };
}

/** A link that a friend can open. There is none when the only known address is this computer's own. */
export function shareLink(path: string, shareUrl: string | null, siteUrl: string): string | undefined {
  if (shareUrl) return shareUrl + path;
  return LOOPBACK.test(new URL(siteUrl).hostname) ? undefined : siteUrl + path;
}
