import { delimitedIndent, foldInside, foldNodeProp, indentNodeProp, LRLanguage } from "@codemirror/language";
import { parser } from "@wardroom/skit";

export const skit = LRLanguage.define({
  name: "skit",
  parser: parser.configure({
    props: [
      indentNodeProp.add({
        "Structure Block": delimitedIndent({ closing: "}", align: false }),
        "List Items": delimitedIndent({ closing: "]", align: false }),
        "Arguments Parameters": delimitedIndent({ closing: ")", align: false }),
      }),
      foldNodeProp.add({ "Structure Block List Items": foldInside }),
    ],
  }),
  languageData: { commentTokens: { line: "//" }, indentOnInput: /^\s*[}\])]$/ },
});
