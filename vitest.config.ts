import { configDefaults, defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const SUITES = "test/{browser,cluster,faults,install}/**";
/** They replace a module or a global, which other files must not see. */
const MOCKING_TESTS = ["apps/client/src/**/{pads,work}.test.ts"];
/** These run on SQLite with the rest, and again on PostgreSQL. */
const STORAGE_TESTS = [
  "test/tables/{storage,writes}.test.ts",
  "test/faults/reloads.test.ts",
  "test/rooms/{accounts,admin,designs,puzzles,records,together}.test.ts",
];
const PROPERTIES = "test/support/properties.ts";
/** Tests run much code briefly, so V8's usual inlining costs more to compile than it saves. */
const LIGHT_INLINING = "--max-inlined-bytecode-size-cumulative=150";
/** Vitest's own loader turns each use of an import into a getter's call, which slows the rules and the bots by a third. */
const NATIVE_IMPORTS = {
  execArgv: [LIGHT_INLINING, "--import", "@oxc-node/core/register"],
  server: { deps: { external: [/\/(packages\/\w+|apps\/server)\/src\/.*(?<!\.test)\.ts$/] } },
};

function project(
  name: string,
  settings: TestProjectInlineConfiguration["test"],
): TestProjectInlineConfiguration {
  // Tests wait on conditions, so the time limits only catch a hang.
  const patience = {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  };
  // Loading the server takes seconds, so a worker's files share what has been loaded.
  return { test: { name, ...patience, isolate: false, setupFiles: PROPERTIES, ...settings } };
}

export default defineConfig({
  test: {
    // The command's tests and the browser's run what users run: the build.
    globalSetup: "test/support/build.ts",
    // Most tests wait for a match to play out, so more files run at once than there may be cores.
    maxWorkers: 4,
    projects: [
      project("cluster", { include: ["test/cluster/*.test.ts"], testTimeout: 300_000 }),
      project("faults", { include: ["test/faults/*.test.ts"], testTimeout: 300_000 }),
      project("node", { exclude: [...configDefaults.exclude, SUITES, ...MOCKING_TESTS], ...NATIVE_IMPORTS }),
      project("mocking", { include: MOCKING_TESTS, isolate: true }),
      project("cluster-storage", {
        include: STORAGE_TESTS,
        setupFiles: [PROPERTIES, "test/cluster/on-postgres.ts"],
      }),
      project("install", { include: ["test/install/*.test.ts"], testTimeout: 900_000 }),
      project("browser", {
        include: ["test/browser/*.test.ts"],
        testTimeout: 300_000,
        // Chromium draws in software, so two files fill two cores. Vitest wants a group for each number of workers.
        maxWorkers: 2,
        sequence: { groupOrder: 1 },
      }),
    ],
  },
});
