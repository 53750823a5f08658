import { describe, expect } from "vitest";
import { crewedArena, refusalOf } from "../../support/arena.ts";
import { chooseMove, seatedTable, startedTable } from "../../support/table.ts";
import { crowd, expectBurst, guest, limit, times } from "./rig.ts";

describe("voice", () => {
  const candidate = { candidate: "c", sdpMid: "0", sdpMLineIndex: 0 };
  const CANDIDATES = { kind: "candidates", attempt: 1, candidates: [candidate] };
  const voice = (room, type, rest) => room.request("voice", { type, ...rest });
  const idOf = (room) =>
    room.heard.voiceMembers.at(-1).find(({ connection }) => connection === room.sessionId).id;
  const signal = (room, to, signal = CANDIDATES) => voice(room, "signal", { to: idOf(to), signal });
  async function joinAll(rooms) {
    for (const room of rooms) await voice(room, "join");
    return rooms;
  }

  limit("A voice channel", async (most) => {
    const { id, rooms } = await seatedTable(guest, [0]);
    const [player] = rooms;
    const [late, ...watchers] = await Promise.all((await crowd(most + 1)).map((user) => user.join(id)));
    await joinAll([...watchers, player]);
    expect(await refusalOf(voice(late, "join"))).toMatch(`is full: it holds ${most} people`);
    await player.request("stand", { seat: 0 });
    expect(player.heard.voiceEnded).toEqual([{ reason: expect.stringContaining("is full") }]);
    await voice(watchers[0], "leave");
    await voice(late, "join");
    expect(late.heard.voiceMembers.at(-1)).toHaveLength(most);
  });

  limit("A signal", async (sdp, candidates, length) => {
    const [early, late] = await joinAll((await seatedTable(guest, [0, 1])).rooms);
    for (const [most, make] of [
      [sdp, (size) => ({ kind: "offer", attempt: 1, sdp: "v=0".padEnd(size) })],
      [candidates, (size) => ({ ...CANDIDATES, candidates: Array(size).fill(candidate) })],
      [length, (size) => ({ ...CANDIDATES, candidates: [{ candidate: "c".repeat(size) }] })],
    ]) {
      await signal(late, early, make(most));
      expect(await refusalOf(signal(late, early, make(most + 1)))).toMatch(String(most));
    }
  });

  limit("Signals from one member to another", async (burst, perSecond) => {
    const rooms = await joinAll((await startedTable(guest, [0, 1, 2])).rooms);
    const loud = rooms.find((room) => chooseMove(room));
    const [victim, other] = rooms.filter((room) => room !== loud);
    await expectBurst(burst, perSecond, /Too many signals/, () => signal(loud, victim));
    // Even more than a player's allowance of requests costs neither a move nor the signals to someone else.
    const flood = times(80, () => refusalOf(signal(loud, victim)));
    await Promise.all([...flood, loud.request("move", chooseMove(loud)), signal(loud, other)]);
  });

  limit("A user's entries to a channel, seat changes included", async (burst, one, seconds) => {
    const [joiner, restless] = (await crewedArena(guest, [1, 0])).rooms;
    await expectBurst(burst, one / seconds, /too often/, () => voice(joiner, "join"));
    await voice(restless, "join");
    for (let turn = 0; turn < 2 * burst; turn++)
      await restless.request(turn % 2 ? "sit" : "stand", { seat: 0 });
    expect(restless.heard.voiceEnded).toEqual([{ reason: expect.stringContaining("too often") }]);
  });

  limit("A user's other voice requests, except `leave`", async (burst, perSecond) => {
    const [first, loud] = (await crewedArena(guest, [0, 1])).rooms;
    await voice(first, "join");
    await expectBurst(burst, perSecond, /Too many voice requests/, () => voice(loud, "who"));
    await Promise.all([voice(loud, "leave"), voice(first, "who")]);
  });
});
