import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const TESTS = ["test/**", "**/*.test.ts"];

/** The workspace packages that each may import. Imports run one way: see docs/architecture.md. */
const MAY_IMPORT = {
  "apps/server": ["rooms", "rooms/\\w+", "games/designs", "games/words", "skit"],
  "apps/client": ["rooms/protocol", "physics", "games", "games/\\w+", "skit"],
  "packages/rooms": ["games", "games/arena", "games/words", "physics"],
  "packages/games": ["physics", "skit"],
  "packages/physics": [],
  "packages/skit": [],
};
const PURE = ["packages/games", "packages/physics", "packages/skit"];

const NO_WAY_ROUND = {
  regex: String.raw`^(\.\./)+((apps|packages|test)/|(client|server|games|physics|rooms|skit)/src/)`,
  message: "Import another package by its name.",
};
const NO_SERVER_CODE = {
  regex: "^(node:|@colyseus/(core|ws-transport)|ws$|express|better-|kysely)",
  message: "This code also runs in the browser.",
};
const NO_OUTSIDE_WORLD = {
  regex: "^(@colyseus/|three|react|pixi)",
  message: "Rules and physics know no socket and no screen.",
};

function importRules(folder, ...more) {
  const allowed = MAY_IMPORT[folder];
  const oneWay = {
    regex: `^@wardroom/(?!(${allowed.join("|")})$)`,
    message: `${folder} may import ${allowed.join(", ") || "no other workspace package"}.`,
  };
  return { "no-restricted-imports": ["error", { patterns: [oneWay, NO_WAY_ROUND, ...more] }] };
}

export default defineConfig(
  globalIgnores(["dist", "wardroom-data", "test-results", "**/*.generated.ts"]),
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/switch-exhaustiveness-check": "error",
    },
  },
  { files: ["apps/client/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },

  Object.keys(MAY_IMPORT).map((folder) => ({ files: [`${folder}/**`], rules: importRules(folder) })),
  { files: ["apps/client/src/**"], ignores: TESTS, rules: importRules("apps/client", NO_SERVER_CODE) },
  {
    files: ["packages/rooms/src/protocol/**"],
    rules: importRules("packages/rooms", NO_SERVER_CODE, {
      regex: String.raw`^\.\./`,
      message: "The protocol imports no server code.",
    }),
  },
  PURE.map((folder) => ({
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: {
      ...importRules(folder, NO_SERVER_CODE, NO_OUTSIDE_WORLD),
      "no-restricted-globals": [
        "error",
        ...["Date", "performance", "setTimeout", "setInterval", "crypto", "process"],
        ...["window", "document", "navigator", "fetch", "WebSocket"],
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take a Random." },
      ],
    },
  })),
);
