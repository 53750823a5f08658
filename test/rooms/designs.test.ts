import { EXAMPLES } from "@wardroom/games/designs";
import { describe, expect, test } from "vitest";
import { call } from "../support/api.ts";
import { draftWith, saveDesign, TOKEN_EXCHANGE, UNPLAYABLE } from "../support/designs.ts";
import { testServer } from "../support/server.ts";
import { sql } from "../support/table.ts";

const { url, guest, data } = await testServer();

const pathOf = ({ id }) => `/api/designs/${id}`;
const shelvesOf = async (user) => (await user.call("GET", "/api/designs")).body;
const publish = (user, design, published = true) =>
  user.call("PUT", `${pathOf(design)}/published`, { published });
const withFiles = (...files) => ({
  title: "Files",
  about: "",
  files: files.map(([path, text = ""]) => ({ path, text })),
});
const refusal = (status, message) => ({ status, body: { message: expect.stringMatching(message) } });

describe("a design", () => {
  test("is saved as it was written, listed for its author, and read by anyone who has its id", async () => {
    const [ada, bo] = [await guest("Ada"), await guest("Bo")];
    const draft = {
      ...TOKEN_EXCHANGE,
      title: "<b>Zoë’s</b>",
      files: [...TOKEN_EXCHANGE.files, { path: "to do/é.skit", text: "\ufeff\t// 🎲\r\n" }],
    };
    const saved = await saveDesign(ada, draft);
    expect(saved).toEqual({
      ...draft,
      ...{ id: expect.stringMatching(/^[0-9a-f]{24}$/), author: { id: ada.id, name: "Ada" } },
      ...{ game: "pioneers", published: false, revision: 1, updatedAtMs: expect.any(Number) },
    });
    expect((await shelvesOf(ada)).own).toEqual([{ ...saved, files: undefined }]);
    expect(await shelvesOf(bo)).toMatchObject({ own: [], gallery: [] });
    expect((await bo.call("GET", pathOf(saved))).body).toEqual(saved);
    expect((await call(url, "GET", pathOf(saved))).status).toBe(401);
  });

  test("is changed only by its author, and is gone once they delete it", async () => {
    const [ada, bo] = [await guest("Ada"), await guest("Bo")];
    const saved = await saveDesign(ada, draftWith(""));
    for (const design of [saved, EXAMPLES[0]]) {
      const tries = [
        bo.call("PUT", pathOf(design), saved),
        publish(bo, design),
        bo.call("DELETE", pathOf(design)),
      ];
      for (const answer of await Promise.all(tries))
        expect(answer).toMatchObject(refusal(403, /Only its author/));
    }
    expect((await ada.call("GET", pathOf(saved))).body).toEqual(saved);
    await ada.call("DELETE", pathOf(saved));
    expect(await ada.call("GET", pathOf(saved))).toMatchObject(refusal(404, /deleted/));
    expect(await ada.call("PUT", pathOf(saved), saved)).toMatchObject(refusal(404, /deleted/));
  });

  test("takes one of two saves from the same revision, and tells the other", async () => {
    const ada = await guest("Ada");
    const saved = await saveDesign(ada, draftWith(""));
    const saves = ["One", "Other"].map((title) => ada.call("PUT", pathOf(saved), { ...saved, title }));
    const [won, lost] = (await Promise.all(saves)).sort((a, b) => a.status - b.status);
    expect([won.body.revision, lost.status, lost.body.error]).toEqual([2, 409, "stale"]);
    expect((await ada.call("GET", pathOf(saved))).body).toEqual(won.body);
  });

  test("with errors can be saved, but the gallery has only playable ones, by people who are not banned", async () => {
    const [ada, bo] = [await guest("Ada"), await guest("Bo")];
    const saved = await saveDesign(ada, UNPLAYABLE);
    const save = (draft, revision) => ada.call("PUT", pathOf(saved), { ...draft, revision });
    const gallery = async () => (await shelvesOf(bo)).gallery.map(({ title }) => title);
    expect(saved.game).toBeNull();
    expect(await publish(ada, saved)).toMatchObject(refusal(400, /Only a playable.*main\.skit:3:/s));

    await save(draftWith("", "Mended"), 1);
    expect((await publish(ada, saved)).body).toMatchObject({ published: true, game: "pioneers" });
    expect(await save(UNPLAYABLE, 2)).toMatchObject(refusal(400, /must stay playable.*main\.skit:3:/s));
    expect(await gallery()).toEqual(["Mended"]);
    await publish(ada, saved, false);
    expect([await gallery(), (await save(UNPLAYABLE, 2)).status]).toEqual([[], 200]);

    await publish(ada, await saveDesign(ada, draftWith("", "Rude")));
    expect(await gallery()).toEqual(["Rude"]);
    sql(data, "update user set bannedAt = ? where id = ?", new Date().toISOString(), ada.id);
    expect(await gallery()).toEqual([]);
  });
});

test("every example is on the shelf, can be read, and opens a room", async () => {
  const ada = await guest("Ada");
  const { examples } = await shelvesOf(ada);
  expect(examples.map(({ id }) => id)).toEqual(EXAMPLES.map(({ id }) => id));
  for (const { id, game, source, title } of EXAMPLES) {
    expect((await ada.call("GET", pathOf({ id }))).body).toMatchObject({ author: null, files: source });
    const options = game === "arena" ? { designs: [id] } : { design: id };
    const { state } = await ada.join(await ada.create({ game, options }));
    if (game === "arena") expect(state.choices).toContain(`"name":"${title}"`);
    else expect(state.designTitle).toBe(title);
  }
});

test("the workshop's addresses serve the page", async () => {
  for (const path of ["/workshop", "/workshop/abc"]) expect((await fetch(url + path)).status).toBe(200);
});

describe("limits", () => {
  test("a bad draft is refused with the reason, and nothing is saved", async () => {
    const ada = await guest("Ada");
    const outside = ["../a.skit", "/a.skit", "a/./b.skit", "a//b.skit", "a\\b.skit", "C:a.skit", "a\0.skit"];
    for (const [draft, reason] of [
      ...outside.map((path) => [withFiles([path]), /stay inside/]),
      [withFiles(["a.txt"]), /end in \.skit/],
      [withFiles([`${"a".repeat(200)}.skit`]), /200 characters/],
      [withFiles(["a.skit"], ["a.skit"]), /same path/],
      [withFiles(), /needs a file/],
      [withFiles(...Array.from({ length: 33 }, (_, number) => [`${number}.skit`])), /32 files/],
      [withFiles(["a.skit", "a\0"]), /NUL/],
      [withFiles(["a.skit", "é".repeat(40_000)], ["b.skit", "é".repeat(30_000)]), /128 kB/],
      [{ ...UNPLAYABLE, title: " " }, /title cannot be empty/],
      [{ ...UNPLAYABLE, about: "a".repeat(301) }, /300 characters/],
      [{ ...UNPLAYABLE, about: "a\0" }, /control characters/],
      [[], /expected object/],
    ]) {
      expect(await ada.call("POST", "/api/designs", draft), String(reason)).toMatchObject(
        refusal(400, reason),
      );
    }
    expect((await shelvesOf(ada)).own).toEqual([]);
  });
});
