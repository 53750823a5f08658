import { Router } from "express";
import type { ApiParts } from "./api.ts";

export function adminRoutes(_parts: ApiParts): Router {
  return Router();
}
