import { z } from "zod";
import { MAX_CANDIDATES_PER_SIGNAL, type VoiceRequest } from "../protocol/voice.ts";

/** A browser's offer of one audio track is about 1,500 characters. */
const MAX_SDP_LENGTH = 8000;
const MAX_CANDIDATE_LENGTH = 400;

const attempt = z.int().nonnegative();

const candidate = z.object({
  candidate: z.string().max(MAX_CANDIDATE_LENGTH),
  sdpMid: z.string().max(32).nullable().default(null),
  sdpMLineIndex: z.int().min(0).max(255).nullable().default(null),
});

const signal = z.discriminatedUnion("kind", [
  z.object({
    kind: z.enum(["offer", "answer"]),
    attempt,
    sdp: z.string().max(MAX_SDP_LENGTH).startsWith("v=0"),
  }),
  z.object({
    kind: z.literal("candidates"),
    attempt,
    candidates: z.array(candidate).max(MAX_CANDIDATES_PER_SIGNAL),
  }),
]);

export const voiceRequest: z.ZodType<VoiceRequest> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("who") }),
  z.object({
    type: z.literal("join"),
    scope: z.enum(["everyone", "crew"]).optional(),
    muted: z.boolean().optional(),
  }),
  z.object({ type: z.literal("leave") }),
  z.object({ type: z.literal("mute"), muted: z.boolean() }),
  z.object({ type: z.literal("ice") }),
  z.object({ type: z.literal("signal"), to: z.int(), signal }),
]);
