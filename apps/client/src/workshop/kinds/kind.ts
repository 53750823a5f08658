import type { DesignDraft } from "@wardroom/rooms/protocol";
import type { ComponentType } from "react";

/** All that the workshop knows of one game's designs. */
export interface Kind<Box = unknown> {
  game: string;
  /** What a new design starts as. It is playable. */
  template: DesignDraft;
  /** The source of the trees that a design starts from. Its comments explain the keys. */
  standard: string;
  /** The members of each object that a script can reach, by the object's usual name. */
  members: Readonly<Record<string, readonly string[]>>;
  /** What a function's parameters may be called. */
  parameters: readonly string[];
  /** Everything in a design, beside the editor. */
  Picture: ComponentType<{ box: Box }>;
  /** A glimpse of it on a shelf. */
  Cover: ComponentType<{ box: Box }>;
}
