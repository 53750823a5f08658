import { readSource } from "@wardroom/games/designs";
import type { CompiledDesign } from "@wardroom/rooms";
import { SkitError, type Source } from "@wardroom/skit";

export { playNext } from "@wardroom/rooms/trial";

export function compile(files: Source): CompiledDesign | { refused: string } {
  try {
    const { game, source, design } = readSource(files);
    return { game, files: [...source], json: JSON.stringify(design) };
  } catch (error) {
    if (error instanceof SkitError) return { refused: error.message };
    throw error;
  }
}
