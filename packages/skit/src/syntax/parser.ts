import { styleTags, tags } from "@lezer/highlight";
import { parser as generated } from "./parser.generated.ts";

export const KEYWORDS: readonly string[] = [
  ...["func", "return", "print", "if", "else", "while", "for", "break", "continue"],
  ...["and", "or", "not", "in", "to", "True", "False", "None"],
];

/** Shared with the editor, which needs the highlighting and the recovery from errors. */
export const parser = generated.configure({
  props: [
    styleTags({
      "AtImport AtExtend as": tags.moduleKeyword,
      'func "@"': tags.definitionKeyword,
      "return print if else while for break continue": tags.controlKeyword,
      "and or not in to": tags.operatorKeyword,
      "Property/Key": tags.definition(tags.propertyName),
      "Reference/Key MemberName": tags.propertyName,
      "Import/Key Definition": tags.definition(tags.variableName),
      "Root Variable ArgumentName": tags.variableName,
      "Call/Variable": tags.function(tags.variableName),
      "Call/Member/MemberName": tags.function(tags.propertyName),
      "String Path": tags.string,
      Number: tags.number,
      Boolean: tags.bool,
      None: tags.null,
      Comment: tags.lineComment,
      'Operator UpdateOperator Comparator "=" ":="': tags.operator,
      "( )": tags.paren,
      "[ ]": tags.squareBracket,
      "{ }": tags.brace,
      ", : .": tags.separator,
    }),
  ],
});
