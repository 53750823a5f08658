import { beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../../shell/api.ts";
import { Drawer } from "./drawer.ts";
import { Work } from "./work.ts";

const template = { title: "New", about: "", files: [{ path: "a.skit", text: "" }] };
const write = (work, text) => work.edit({ files: [{ path: "a.skit", text }] });
const textOf = ({ files }) => files[0].text;
const shown = (work) => textOf(work.current().draft);

let stored, designs;
/** One more tab. */
const open = (id, userId = "ada") => Work.open(id, { userId, designs, template, drawer: new Drawer(userId) });

beforeEach(() => {
  let nowMs = 0;
  vi.spyOn(Date, "now").mockImplementation(() => ++nowMs);
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => Reflect.deleteProperty(items, key),
  });
  vi.stubGlobal("localStorage", items);

  const store = (id, draft, revision) =>
    stored.set(id, { ...draft, id, revision, author: { id: "ada" } }).get(id);
  stored = new Map();
  store("one", template, 1);
  designs = {
    find: async (id) => stored.get(id),
    create: async (draft) => store(`copy${stored.size}`, draft, 1),
    async update(id, draft, revision) {
      if (!stored.has(id)) throw new ApiError(404, "Gone.", "not_found");
      if (stored.get(id).revision !== revision) throw new ApiError(409, "Stale.", "stale");
      return store(id, draft, revision + 1);
    },
    remove: async (id) => stored.delete(id),
  };
});

test("unsaved work comes back for its author alone, until it is saved", async () => {
  write(await open("one"), "mine");
  expect(shown(await open("one", "bo"))).toBe("");
  const again = await open("one");
  expect(shown(again)).toBe("mine");
  await again.save();
  expect([textOf(stored.get("one")), Object.keys(localStorage)]).toEqual(["mine", []]);
});

test("two tabs each keep their own work, and a reload finds that of the tab that left", async () => {
  const [left, right] = [await open("one"), await open("one")];
  write(left, "left");
  write(right, "right");
  left.leave();
  const reloaded = await open("one");
  expect(shown(reloaded)).toBe("left");
  reloaded.revert();
  expect(shown(await open("one"))).toBe("right");
});

test.each([
  ["saveCopy", ["theirs", "mine"]],
  ["overwrite", ["mine"]],
  ["revert", ["theirs"]],
])("a save after another tab's changes nothing, until the author chooses %s", async (choice, texts) => {
  const [mine, theirs] = [await open("one"), await open("one")];
  write(mine, "mine");
  write(theirs, "theirs");
  await theirs.save();
  const reloaded = await open("one");
  await reloaded.save();
  await reloaded.save();
  expect([reloaded.current().clash, shown(reloaded), textOf(stored.get("one"))]).toEqual([
    "changed",
    "mine",
    "theirs",
  ]);
  await reloaded[choice]();
  expect([...stored.values()].map(textOf)).toEqual(texts);
  expect([shown(reloaded), reloaded.isChanged()]).toEqual([texts.at(-1), false]);
});

test("work on a design that was deleted elsewhere can still be opened and saved", async () => {
  const [work, other] = [await open("one"), await open("one")];
  write(work, "mine");
  await other.remove();
  await work.save();
  expect(work.current().clash).toBe("deleted");
  expect(textOf(await (await open("one")).save())).toBe("mine");
  expect(await open("one")).toBeNull();
});

test("a save whose answer was lost is no clash", async () => {
  const work = await open("one");
  write(work, "mine");
  await designs.update("one", work.current().draft, 1);
  await work.save();
  expect(work.current()).toMatchObject({ clash: undefined, revision: 2 });
});

test("what is typed during a first save stays, under the design's new id", async () => {
  const work = await open("new-1");
  write(work, "sent");
  const saving = work.save();
  write(work, "sent, and more");
  const { id } = await saving;
  expect([textOf(stored.get(id)), shown(await open(id))]).toEqual(["sent", "sent, and more"]);
});

test("a refused save keeps the work, and a browser with no room says so", async () => {
  const work = await open("one");
  write(work, "mine");
  designs.update = () => Promise.reject(new ApiError(429, "Slow down."));
  await expect(work.save()).rejects.toThrow("Slow down.");
  expect(shown(await open("one"))).toBe("mine");

  Object.getPrototypeOf(localStorage).setItem = () => {
    throw new Error("Full.");
  };
  write(work, "more");
  expect([work.current().atRisk, shown(work)]).toEqual([true, "more"]);
});

test("someone else's design is shared as it is, and copied once it is edited", async () => {
  const work = await open("one", "bo");
  expect((await work.settle()).id).toBe("one");
  write(work, "Bo's");
  expect(await work.settle()).toMatchObject({ id: "copy1", title: "New (copy)" });
  expect(textOf(stored.get("one"))).toBe("");
});
