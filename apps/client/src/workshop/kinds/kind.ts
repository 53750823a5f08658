import type { DesignDraft, SavedDesign } from "@wardroom/rooms/protocol";
import type { Problem, Source } from "@wardroom/skit";
import type { ComponentType } from "react";

export interface DesignerProps {
  files: Source;
  /** Why the design cannot be played. */
  problem: Problem | undefined;
  onChange: (files: Source) => void;
  /** Saves the design if it needs that. It gives nothing after a clash. */
  settle: () => Promise<SavedDesign | undefined>;
}

/** All that the workshop knows of one game's designs. */
export interface Kind<Box = unknown> {
  game: string;
  /** The key that its designs are written under. */
  key: string;
  /** For the choice of a new design. */
  title: string;
  pitch: string;
  /** What a new design starts as. It is playable. */
  template: DesignDraft;
  /** The source of the trees that a design starts from. Its comments explain the keys. */
  standard: string;
  /** The members of each object that a script can reach, by the object's usual name. */
  members: Readonly<Record<string, readonly string[]>>;
  /** What a function's parameters may be called. */
  parameters: readonly string[];
  /** Everything in a design, beside the editor. */
  Picture?: ComponentType<{ box: Box }>;
  /** In the place of a picture: one that can be changed, and writes the code. */
  Designer?: ComponentType<DesignerProps>;
  /** A glimpse of it on a shelf. */
  Cover: ComponentType<{ box: Box }>;
}
