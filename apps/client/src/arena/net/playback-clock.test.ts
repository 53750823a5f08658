import { RENDER_DELAY_MS } from "@wardroom/rooms/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PlaybackClock } from "./playback-clock.ts";

const PATCH_MS = 67;
const FRAME_MS = 16;
const TROUBLE_AT_MS = 2000;

/** Six seconds of frames. The patch of each match time comes at `arrivalOf` it. */
function framesWith(arrivalOf) {
  const clock = new PlaybackClock();
  const frames = [];
  let nextMs = PATCH_MS;
  for (let nowMs = 0; nowMs < arrivalOf(6000); nowMs += FRAME_MS) {
    for (; arrivalOf(nextMs) <= nowMs; nextMs += PATCH_MS) {
      clock.now = () => arrivalOf(nextMs);
      clock.sample(nextMs, -1);
    }
    clock.advance(nowMs);
    frames.push({ nowMs, shownMs: clock.shownMs });
  }
  return frames;
}

const stepsFrom = (fromMs, frames) =>
  frames.flatMap(({ nowMs, shownMs }, index) => (nowMs > fromMs ? shownMs - frames[index - 1].shownMs : []));

test("two seconds after a server's stall, however long, every frame moves on again, and none ever goes back", () => {
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 5000 }), (slipMs) => {
      const frames = framesWith((matchMs) => (matchMs < TROUBLE_AT_MS ? matchMs : matchMs + slipMs));
      expect(Math.min(...stepsFrom(0, frames))).toBeGreaterThanOrEqual(0);
      expect(Math.min(...stepsFrom(TROUBLE_AT_MS + slipMs + 2000, frames))).toBeGreaterThan(FRAME_MS / 2);
    }),
    { examples: [[100], [130], [2000]] },
  );
});

test("patches that a link held and then let go together leave the delay as it was", () => {
  const frames = framesWith((matchMs) => (matchMs < TROUBLE_AT_MS ? matchMs : Math.max(matchMs, 3000)));
  const delays = frames.filter(({ nowMs }) => nowMs > 3000).map(({ nowMs, shownMs }) => nowMs - shownMs);
  expect(Math.max(...delays)).toBeLessThan(RENDER_DELAY_MS + 100);
  expect(delays.at(-1)).toBeCloseTo(RENDER_DELAY_MS, -1);
});
