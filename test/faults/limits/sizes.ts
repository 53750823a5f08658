import { connect } from "node:net";
import { text as textOf } from "node:stream/consumers";
import { sequence } from "@wardroom/games/sequence";
import { describe, expect, onTestFinished } from "vitest";
import { loadSetup } from "../../../packages/rooms/src/table/setup.ts";
import { call } from "../../support/api.ts";
import { refusalOf } from "../../support/arena.ts";
import { draftWith, saveDesign } from "../../support/designs.ts";
import { nested } from "../../support/malformed.ts";
import { listenerAt } from "../../support/surface.ts";
import {
  admin,
  copyRow,
  createElsewhere,
  crowd,
  from,
  guest,
  limit,
  ownRoom,
  refusal,
  TABLE,
  times,
  url,
} from "./rig.ts";

describe("sizes", () => {
  /** `ask` passes at `most`, and one more is refused with the figure. */
  async function expectMost(most, ask, status = 400) {
    expect((await ask(most)).status).toBe(200);
    expect(await ask(most + 1)).toMatchObject(refusal(status, String(most)));
  }
  const x = (length) => "x".repeat(length);
  const post = (path, body) => call(url, "POST", path, { body, headers: from() });
  const withFiles = (...files) => ({ title: "A", files: files.map(([path, text = ""]) => ({ path, text })) });

  limit("A body that is no design", async (kB, depth) => {
    const padded = (bytes) =>
      post("/api/guests", { name: "A", pad: x(bytes - '{"name":"A","pad":""}'.length) });
    expect((await padded(kB * 1024)).status).toBe(200);
    expect(await padded(kB * 1024 + 1)).toMatchObject(refusal(413, `can have ${kB} kB`));
    await expectMost(depth, (levels) => post("/api/guests", { name: "A", pad: nested(levels - 1) }));
  });

  limit("The address and headers", async (kB) => {
    const padded = (bytes) => call(url, "GET", "/livez", { headers: { pad: x(bytes) } });
    expect((await padded((kB - 1) * 1024)).status).toBe(200);
    expect(await padded(kB * 1024)).toMatchObject(refusal(431, /too large/));
  });

  limit("A user's name", (most) => expectMost(most, (length) => post("/api/guests", { name: x(length) })));

  limit("A member's password", async (fewest, most) => {
    const register = (length) => post("/api/members", { name: `Long ${length}`, password: x(length) });
    expect(await register(fewest - 1)).toMatchObject(refusal(400, `at least ${fewest}`));
    await expectMost(most, register);
  });

  limit("An admin's search, and the notice", async (search, notice) => {
    const ada = await admin();
    await expectMost(search, (length) => ada.call("GET", `/api/admin/users?search=${x(length)}`));
    await expectMost(notice, (length) => ada.call("PUT", "/api/notice", { text: x(length) }));
  });

  limit("A list of records, or an admin's", async (size, pages) => {
    const ada = await admin();
    await crowd(size);
    const { items, more } = (await ada.call("GET", "/api/admin/users")).body;
    expect([items.length, more]).toEqual([size, true]);
    await expectMost(pages, (page) => ada.call("GET", `/api/leaderboards/words?page=${page}`));
  });

  limit("A room's name and password", async (name, password) => {
    const ada = await guest();
    await expectMost(name, (length) => createElsewhere(ada, { ...TABLE, name: x(length) }));
    await expectMost(password, (length) => createElsewhere(ada, { ...TABLE, password: x(length) }));
  });

  limit("A turn's clock, and an arena's designs", async (seconds, designs) => {
    const ada = await guest();
    await expectMost(seconds, (turnSeconds) => createElsewhere(ada, { ...TABLE, options: { turnSeconds } }));
    const options = { designs: times(designs + 1, String) };
    expect(await createElsewhere(ada, { game: "arena", options })).toMatchObject(
      refusal(400, `most ${designs} designs`),
    );
  });

  limit("A chat line", async (most) => {
    const { room } = await ownRoom();
    await room.request("chat", { text: x(most) });
    expect(await refusalOf(room.request("chat", { text: x(most + 1) }))).toMatch(`${most} characters`);
  });

  limit("A design", async (files, kB, bodyKB) => {
    const ada = await guest();
    const save = (draft) => ada.call("POST", "/api/designs", draft);
    await expectMost(files, (count) => save(withFiles(...times(count, (index) => [`${index}.skit`]))));
    const ofSize = (bytes, letter = "\t") => withFiles(["a.skit", letter.repeat(bytes)]);
    expect((await save(ofSize(kB * 1024))).status).toBe(200);
    for (const bytes of [kB * 1024 + 1, (bodyKB - 1) * 1024])
      expect(await save(ofSize(bytes, "x"))).toMatchObject(refusal(400, `${kB} kB`));
    expect(await save(ofSize(bodyKB * 1024, "x"))).toMatchObject(refusal(413, `${kB} kB`));
    // So large a body is read only here, and only for someone signed in.
    expect((await post("/api/designs", ofSize(bodyKB * 1024))).status).toBe(401);
    expect((await ada.call("POST", "/api/rooms", ofSize(kB * 1024))).status).toBe(413);
  });

  limit("A design's title, description and paths", async (title, about, path) => {
    const ada = await guest();
    const save = (changes) => ada.call("POST", "/api/designs", { ...withFiles(["a.skit"]), ...changes });
    await expectMost(title, (length) => save({ title: x(length) }));
    await expectMost(about, (length) => save({ about: x(length) }));
    await expectMost(path, (length) => save(withFiles([".skit".padStart(length, "x")])));
  });

  limit("Designs kept", async (most, shown) => {
    const [ada, bo] = await crowd(2);
    const { id } = await saveDesign(ada, draftWith(""));
    copyRow("design", id, most - 3);
    const saves = await Promise.all(times(4, () => ada.call("POST", "/api/designs", withFiles(["a.skit"]))));
    expect(saves.filter(({ status }) => status !== 200)).toMatchObject(
      Array(2).fill(refusal(409, `${most} designs`)),
    );
    copyRow("design", (await saveDesign(bo, draftWith(""))).id, shown + 1, { published: "1" });
    const { own, gallery } = (await ada.call("GET", "/api/designs")).body;
    expect([own.length, gallery.length]).toEqual([most, shown]);
  });

  limit("A table's map, names and descriptions", (kB) => {
    const load = (bytes) =>
      loadSetup({ ...sequence, load: () => ({ box: () => x(bytes - 2) }) }, { seats: 2, options: {} }, 0);
    expect(load(kB * 1024).box).toHaveLength(kB * 1024);
    expect(() => load(kB * 1024 + 1)).toThrow(`room for ${kB} kB`);
  });
});

describe("slow requests", async () => {
  const listener = await listenerAt(url);
  /** What comes back for the start of a request, when the server's patience has been cut short. */
  async function answersTo(starts, patience) {
    const before = Object.fromEntries(Object.keys(patience).map((key) => [key, listener[key]]));
    Object.assign(listener, patience);
    onTestFinished(() => void Object.assign(listener, before));
    const sockets = starts.map((start) => {
      const socket = connect(listener.address().port, "127.0.0.1");
      socket.write(start);
      return textOf(socket);
    });
    return Promise.all(sockets);
  }
  const HEAD =
    "POST /api/guests HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 9\r\n";

  limit("Time to send a request", async (headers, whole) => {
    expect([listener.headersTimeout, listener.requestTimeout]).toEqual([headers * 1000, whole * 1000]);
    expect(await answersTo([HEAD, `${HEAD}\r\n{`], { headersTimeout: 50, requestTimeout: 100 })).toEqual(
      Array(2).fill(expect.stringMatching(/^HTTP\/1.1 408 .*"message":"The request took too long/s)),
    );
  });

  limit("A connection on which nothing moves", async (seconds) => {
    expect(listener.timeout).toBe(seconds * 1000);
    expect(await answersTo([`${HEAD}\r\n`], { timeout: 50 })).toEqual([""]);
  });
});
