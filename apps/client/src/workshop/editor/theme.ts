import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: "var(--code-key)" },
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--code-text)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: [tags.propertyName, tags.function(tags.variableName)], color: "var(--code-name)" },
  { tag: [tags.operator, tags.punctuation], color: "var(--mist)" },
  { tag: tags.comment, color: "var(--code-comment)", fontStyle: "italic" },
]);

const CONTROL = {
  border: "1px solid var(--seam)",
  borderRadius: "0.35rem",
  color: "var(--ivory)",
  font: "1rem var(--font-body)",
  padding: "0.3rem 0.5rem",
};

/** The page's style sheets stop at the editor's shadow root, but their tokens are inherited. */
const LOOK = EditorView.theme(
  {
    "&": { height: "100%", backgroundColor: "var(--abyss)", color: "var(--ivory)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "var(--code-size) / 1.55 var(--font-code)" },
    ".cm-content": { padding: "0.5rem 0" },
    ".cm-cursor": { borderLeft: "2px solid var(--brass-bright)" },
    ".cm-gutters": { backgroundColor: "var(--abyss)", color: "var(--code-comment)", border: "none" },
    ".cm-activeLine, .cm-activeLineGutter": { backgroundColor: "rgb(143 205 255 / 6%)" },
    ".cm-activeLineGutter": { color: "var(--ivory)" },
    ".cm-foldGutter span": { padding: "0 0.25rem" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      background: "var(--seam)",
    },
    ".cm-selectionMatch": { backgroundColor: "rgb(143 205 255 / 14%)" },
    ".cm-searchMatch, &.cm-focused .cm-matchingBracket": { backgroundColor: "rgb(217 171 85 / 28%)" },
    ".cm-searchMatch-selected": { outline: "1px solid var(--brass-bright)" },
    ".cm-foldPlaceholder": {
      border: "none",
      padding: "0 0.4rem",
      background: "var(--seam)",
      color: "inherit",
    },
    ".cm-lintRange-error": {
      background: "rgb(255 136 120 / 14%)",
      textDecoration: "underline wavy var(--danger)",
      textDecorationSkipInk: "none",
      textUnderlineOffset: "0.2em",
    },
    ".cm-lintPoint-error:after": {
      borderBottomColor: "var(--danger)",
      borderWidth: "0 5px 7px",
      left: "-5px",
    },
    ".cm-diagnostic-error": { borderLeftColor: "var(--danger)", maxWidth: "30rem" },
    ".cm-tooltip": {
      border: "1px solid var(--seam)",
      borderRadius: "0.35rem",
      backgroundColor: "var(--deck-raised)",
      boxShadow: "var(--shadow)",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": {
      font: "var(--code-size) var(--font-code)",
      maxHeight: "16em",
      "& > li": { padding: "var(--choice-padding) 0.6rem" },
      "& > li[aria-selected]": { background: "var(--brass)", color: "var(--navy)" },
    },
    ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "bold" },
    ".cm-completionDetail": { fontStyle: "normal", opacity: 0.7 },
    ".cm-tooltip.cm-completionInfo": { padding: "0.4rem 0.6rem", whiteSpace: "normal" },
    ".cm-panels": { backgroundColor: "var(--deck)", color: "var(--mist)", zIndex: 1 },
    ".cm-panels.cm-panels-top": { borderBottom: "1px solid var(--seam)" },
    ".cm-textfield": { ...CONTROL, backgroundColor: "var(--abyss)", width: "9rem" },
    ".cm-button, .cm-button:active": { ...CONTROL, background: "var(--deck-raised)" },
    ".cm-panel.cm-search": {
      paddingRight: "2.5rem",
      "& label": { fontSize: "0.9rem", accentColor: "var(--brass)" },
      "& [name=close]": { width: "2.25rem", height: "2.25rem", color: "inherit", fontSize: "1.4rem" },
    },
  },
  { dark: true },
);

export const THEME: Extension = [LOOK, syntaxHighlighting(COLOURS)];
