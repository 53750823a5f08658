import type { DesignDraft, SavedDesign } from "@wardroom/rooms/protocol";
import type { Problem, Source, Tree } from "@wardroom/skit";
import type { ComponentType } from "react";

export interface DesignerProps {
  files: Source;
  /** Why the design cannot be played. */
  problem: Problem | undefined;
  onChange: (files: Source) => void;
  /** Saves the design if it needs that. It gives nothing after a clash. */
  settle: () => Promise<SavedDesign | undefined>;
}

/** One choice of a new design. */
export interface Template {
  /** It is one word, because it goes into the design's address. */
  name: string;
  title: string;
  pitch: string;
  /** It is playable. */
  draft: DesignDraft;
}

/** A key that completion offers. */
export interface Key {
  name: string;
  /** Its usual one. */
  value: Tree;
  help: string | undefined;
}

/** What the bots' trial calls things. */
export interface TrialWording {
  pitch: string;
  sides: string;
  /** What a game's length is counted in. */
  turns: string;
  wins: string;
}

/** All that the workshop knows of one game's designs. */
export interface Kind<Box = unknown> {
  game: string;
  /** The key that its designs are written under. */
  key: string;
  templates: readonly [Template, ...Template[]];
  /** The options of a room that plays a saved design. */
  roomOptions: (id: string) => object;
  trial: TrialWording;
  /** The source of the trees that a design starts from. Its comments explain the keys. */
  standard: string;
  /** The keys at a path under `key`, where the standard source does not show them. */
  keysAt?: (path: readonly string[]) => Key[];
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
