import { onTestFinished, vi } from "vitest";
import { Duties } from "../../packages/rooms/src/table/duties.ts";
import { TableClock } from "../../packages/rooms/src/table/table-clock.ts";

/** Until this test ends, it is `time.nowMs` at every table in this process. Timers still take their real time. */
export function holdTableTime() {
  const time = { nowMs: 0 };
  const spy = vi.spyOn(TableClock.prototype, "nowMs", "get").mockImplementation(() => time.nowMs);
  onTestFinished(() => spy.mockRestore());
  return time;
}

/** Until this test ends, no table in this process acts by itself: no deadline passes, and no bot moves. */
export function holdDuties() {
  const spy = vi.spyOn(Duties.prototype, "set").mockImplementation(() => undefined);
  onTestFinished(() => spy.mockRestore());
}
