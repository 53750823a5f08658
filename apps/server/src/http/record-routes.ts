import { Router } from "express";
import type { ApiParts } from "./api.ts";

export function recordRoutes(_parts: ApiParts): Router {
  return Router();
}
