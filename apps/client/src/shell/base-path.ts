/**
 * The path that the server stands under: empty, or such as `/play`. Paths in the code leave it out. The router's
 * links and `api` add it, and everything else goes through this file.
 */
export const BASE_PATH: string =
  typeof document === "undefined"
    ? ""
    : (document.querySelector("base")?.getAttribute("href")?.replace(/\/$/, "") ?? "");

/** For whatever the browser follows by itself, such as a plain link or an image. */
export function withBase(path: string): string {
  return BASE_PATH + path;
}

/** The front page's whole address, without the last slash. */
export function siteUrl(): string {
  return location.origin + BASE_PATH;
}

/** The address bar's path, as the router sees it. */
export function currentPath(): string {
  const { pathname } = location;
  const isUnderBase = `${pathname}/`.toLowerCase().startsWith(`${BASE_PATH.toLowerCase()}/`);
  return isUnderBase ? pathname.slice(BASE_PATH.length) || "/" : pathname;
}

/** The server also serves the page without its path, where the router would match nothing. */
export function moveUnderBase(): void {
  const path = withBase(currentPath());
  if (path !== location.pathname)
    history.replaceState(history.state, "", path + location.search + location.hash);
}
