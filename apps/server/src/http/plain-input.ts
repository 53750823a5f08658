import { Refusal } from "@wardroom/rooms";
import type { RequestHandler } from "express";

const MAX_DEPTH = 32;

/** PostgreSQL fails on a NUL even in a value that it is only asked to look for. */
export const refuseNul: RequestHandler = (request, _response, next) => {
  if (request.url.includes("%00"))
    throw new Refusal("invalid", "An address cannot contain the NUL character.");
  next();
};

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((each) => isDeeperThan(levels - 1, each));
}

/** A room's options go to another process before they are checked, and writing them out recurses. */
export const refuseDeepBody: RequestHandler = (request, _response, next) => {
  if (isDeeperThan(MAX_DEPTH, request.body))
    throw new Refusal("invalid", `A body can be nested ${MAX_DEPTH} deep at most.`);
  next();
};
