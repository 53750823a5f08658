import { expect, test } from "vitest";
import { Governor } from "./quality.ts";

function qualitiesOver(frames) {
  const governor = new Governor("high");
  const qualities = frames.map((frameMs) => (governor.record(frameMs), governor.quality));
  return qualities.filter((quality, frame) => quality !== qualities[frame - 1]);
}

const run = (count, frameMs) => Array(count).fill(frameMs);

test.for([
  ["a fast device keeps the best", run(600, 16.7), ["high"]],
  ["so does one held to 30 frames a second", run(600, 33.4), ["high"]],
  ["a hidden tab is not a slow device", [...run(20, 16.7), 60_000, ...run(200, 16.7)], ["high"]],
  ["a slow device steps down one level at a time", run(200, 60), ["high", "medium", "low"]],
  ["it stops at the level that is fast enough", [...run(25, 60), ...run(600, 16.7)], ["high", "medium"]],
])("%s", ([, frames, qualities]) => {
  expect(qualitiesOver(frames)).toEqual(qualities);
});
