import { builtIns, readDesign } from "@wardroom/games/designs";
import { compile, printable } from "@wardroom/skit";
import { Command } from "commander";
import { withDesignFile } from "./design-file.ts";

export const skitCommand = new Command("skit").description("work with designs, which are written in Skit");

skitCommand
  .command("compile")
  .description("print the resolved value of a file's top property, as JSON")
  .argument("<file>", "a .skit file, which need not be a whole design")
  .option("--json", "it always prints JSON")
  .action((file: string) => {
    const { tree } = withDesignFile(file, (entry, read) => compile(entry, read, builtIns()));
    console.log(JSON.stringify(printable(tree), null, 2));
  });

skitCommand
  .command("check")
  .description("say nothing if a file is a playable design, and otherwise why it is not")
  .argument("<file>", "the design's first file")
  .option("--json", "it prints nothing either way")
  .action((file: string) => void withDesignFile(file, readDesign));
