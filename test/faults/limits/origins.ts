import { once } from "node:events";
import { createServer } from "node:http";
import { Protocol } from "@colyseus/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { Site } from "../../../apps/server/src/http/site.ts";
import { call } from "../../support/api.ts";
import { forgetRates } from "../../support/surface.ts";
import { from, refusal, ROWS, statusesOf, times, upgrade, url } from "./rig.ts";

describe("whose address it is", () => {
  /** Whether requests that are forwarded for these addresses share one count. */
  async function countAsOne(addressOf) {
    forgetRates();
    const [most] = ROWS.get("New guests");
    const calls = times(most + 1, (index) =>
      call(url, "POST", "/api/guests", { headers: from(addressOf(index)) }),
    );
    return (await statusesOf(calls)).includes(429);
  }

  test.each([
    ["different addresses", false, (index) => `192.0.2.${index}`],
    ["different IPv6 networks", false, (index) => `2001:db8:0:${index}::1`],
    ["the addresses of an IPv6 /64", true, (index) => `2001:db8:0:1:${index}::${index}`],
    ["an IPv4 address and its IPv6 form", true, (index) => (index % 2 ? "192.0.2.1" : "::ffff:192.0.2.1")],
    ["whatever a client writes before the proxy's entry", true, (index) => `192.0.2.${index}, 203.0.113.1`],
    ["things that are no address", true, (index) => `nonsense ${index}`],
  ])("%s count as one: %s", async (_, expected, addressOf) => {
    expect(await countAsOne(addressOf)).toBe(expected);
  });

  test.each([[undefined], [["192.0.2.1"]]])(
    "with the proxies %j, a header from elsewhere is ignored",
    async (trustProxy) => {
      const site = new Site({ trustProxy });
      const server = createServer((request, response) =>
        response.end(JSON.stringify(site.addressOf(request))),
      );
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => server.close().closeAllConnections());
      const answer = await call(`http://127.0.0.1:${server.address().port}`, "GET", "/", { headers: from() });
      expect(answer.body).toBe("127.0.0.1");
    },
  );
});

describe("other sites", () => {
  test.each(["https://elsewhere.example", "null", "http://127.0.0.1:1", `${url}.elsewhere.example`])(
    "a page at %s cannot use a player's cookie",
    async (origin) => {
      const signedIn = await call(url, "POST", "/api/guests", { body: { name: "Ada" }, headers: from() });
      const [cookie, ...terms] = signedIn.headers.getSetCookie()[0].split("; ");
      expect(terms).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax"]));
      for (const route of [
        "GET /api/session",
        "POST /api/lobby/join",
        "OPTIONS /api/rooms",
        "DELETE /api/session",
      ]) {
        const answer = await call(url, ...route.split(" "), { headers: { cookie, origin } });
        expect(answer).toMatchObject(refusal(403, /another site/));
        expect([...answer.headers.keys()].filter((name) => name.startsWith("access-control"))).toEqual([]);
      }

      const own = { cookie, origin: url, ...from() };
      const reserved = (await call(url, "POST", "/api/lobby/join", { headers: own })).body;
      expect(await upgrade(reserved, { ...own, origin })).toMatchObject(refusal(403, /another site/));
      // Even from the server's own page, the cookie alone opens nothing.
      await (
        await upgrade({ ...reserved, sessionId: "made-up" }, own)
      ).closing;
      const greeting = await (await upgrade(reserved, own)).greeting;
      expect(greeting[0]).toBe(Protocol.JOIN_ROOM);
    },
  );

  test.each(["/", "/admin", "/api/notice", "/nowhere", "/embed/puzzles/today"])(
    "%s has a strict content policy",
    async (path) => {
      const { headers } = await fetch(url + path);
      const directives = headers
        .get("content-security-policy")
        .split(";")
        .map((each) => each.split(/ (.*)/));
      const { "frame-ancestors": framers, "img-src": images, ...rest } = Object.fromEntries(directives);
      expect(rest).toMatchObject({ "default-src": "'self'", "script-src": "'self'", "object-src": "'none'" });
      expect(new Set(Object.values(rest))).toEqual(new Set(["'self'", "'none'"]));
      expect([framers, images]).toEqual([path.startsWith("/embed") ? "*" : "'none'", "'self' data:"]);
      expect([headers.get("x-content-type-options"), headers.get("referrer-policy")]).toEqual([
        "nosniff",
        "same-origin",
      ]);
    },
  );
});
