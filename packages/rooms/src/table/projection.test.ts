import { Decoder, Encoder } from "@colyseus/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readProjection, TableState } from "../protocol/table.ts";
import { Projection } from "./projection.ts";

function wired() {
  const [server, client] = [new TableState(), new TableState()];
  const [encoder, decoder] = [new Encoder(server), new Decoder(client)];
  const projection = new Projection(server.shared);
  function show(...values) {
    for (const value of values) projection.show(value);
    const patch = encoder.encode();
    decoder.decode(patch);
    encoder.discardChanges();
    return patch.length;
  }
  return { show, seen: () => readProjection(client.shared) };
}

// Few keys and few leaves, so that one value is often much like the last.
const key = fc.constantFrom("a", "b", "length", "0", "x.y");
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "a"),
    fc.array(tie("json"), { maxLength: 3 }),
    fc.dictionary(key, tie("json"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const view = fc.record({ a: json, b: json }, { requiredKeys: ["a"], noNullPrototype: true });

test("a client reads what was last shown, whatever came before it", () => {
  const patches = fc.array(fc.array(view, { minLength: 1, maxLength: 3 }), { minLength: 5, maxLength: 20 });
  fc.assert(
    fc.property(patches, (each) => {
      const { show, seen } = wired();
      for (const values of each) {
        show(...values);
        expect(seen()).toEqual(values.at(-1));
      }
    }),
    { numRuns: 500 },
  );
});

test("a change to one part of a long value sends only that part", () => {
  const { show } = wired();
  const table = (points) => ({
    players: [0, points].map((each) => ({ points: each, about: "x".repeat(200) })),
  });
  show(table(1), table(2));
  expect(show(table(3))).toBeLessThan(20);
});
