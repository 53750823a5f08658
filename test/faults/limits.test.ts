import { expect, test } from "vitest";
import { ROWS, tested } from "./limits/rig.ts";
import "./limits/rates.ts";
import "./limits/sizes.ts";
import "./limits/sockets.ts";
import "./limits/rooms.ts";
import "./limits/voice.ts";
import "./limits/workers.ts";
import "./limits/origins.ts";

test("every row of the table is tested", () => {
  expect([...tested].sort()).toEqual([...ROWS.keys()].sort());
});
