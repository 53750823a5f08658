import { readFileSync, writeFileSync } from "node:fs";
import { buildParserFile } from "@lezer/generator";

const SYNTAX = new URL("../packages/skit/src/syntax/", import.meta.url);

const { parser, terms } = buildParserFile(readFileSync(new URL("skit.grammar", SYNTAX), "utf8"), {
  typeScript: true,
});
writeFileSync(new URL("parser.generated.ts", SYNTAX), parser);
writeFileSync(new URL("terms.generated.ts", SYNTAX), terms);
