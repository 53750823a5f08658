import type { Room } from "@colyseus/sdk";
import type { VoiceRequest } from "@wardroom/rooms/protocol";

export function ask<Answer = void>(room: Room, request: VoiceRequest): Promise<Answer> {
  return room.request<VoiceRequest, Answer>("voice", request);
}

/** For what needs no answer: a signal that is refused is for someone who has just left. */
export function tell(room: Room, request: VoiceRequest): void {
  if (room.connection.isOpen) room.send("voice", request);
}
