import { expect, test } from "vitest";
import { intentOf, roomPath, shareLink } from "./address.ts";

test.each([
  ["http://192.168.1.20:2567", "http://localhost:2567", "http://192.168.1.20:2567/rooms/a"],
  [null, "https://tunnel.example", "https://tunnel.example/rooms/a"],
  [null, "http://localhost:2567", undefined],
  [null, "http://127.0.0.1:2567", undefined],
  [null, "http://[::1]:2567", undefined],
])("with the server at %s and the page at %s, friends get %s", (shareUrl, origin, link) => {
  expect(shareLink("/rooms/a", shareUrl, origin)).toBe(link);
});

test("a link carries its seat, and ignores what a chat app adds", () => {
  const { search } = new URL(roomPath("a", { seat: 0, start: true }), "http://example.org");
  expect(intentOf(`${search}&utm_source=chat`)).toEqual({ seat: 0, start: true });
  expect(intentOf("?seat=&fbclid=1")).toEqual({ seat: undefined, start: false });
});
