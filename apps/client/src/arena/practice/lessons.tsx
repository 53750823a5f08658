import type { ReactNode } from "react";
import type { Bridge } from "../bridge.ts";

export function Lessons(_: { bridge: Bridge }): ReactNode {
  return null;
}
