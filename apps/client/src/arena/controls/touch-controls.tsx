import type { ReactNode } from "react";
import type { Bridge } from "../bridge.ts";
import type { Role } from "./actions.ts";

export function TouchControls(_: { bridge: Bridge; role: Role }): ReactNode {
  return null;
}
