import { Room } from "@colyseus/sdk";
import { afterAll } from "vitest";

/** Until the file ends, every frame that reaches a client is kept in `room.frames`, from the handshake on. */
export function keepFrames() {
  const { onMessageCallback } = Room.prototype;
  Room.prototype.onMessageCallback = function (event) {
    (this.frames ??= []).push(Buffer.from(event.data).toString("latin1"));
    onMessageCallback.call(this, event);
  };
  afterAll(() => void (Room.prototype.onMessageCallback = onMessageCallback));
}

/** A connection's frames without the ids and tokens of `rooms`, which are random and no part of the game. */
export function framesOf(room, rooms) {
  const ids = rooms.flatMap(({ sessionId, reconnectionToken }) => [
    sessionId,
    reconnectionToken.split(":")[1],
  ]);
  return room.frames.map((frame) => ids.reduce((text, each) => text.replaceAll(each, "ID"), frame));
}
