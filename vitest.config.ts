import { configDefaults, defineConfig } from "vitest/config";

/** Tests wait on conditions, so the time limits only catch a hang. */
const patience = {
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
};
const BROWSER_TESTS = "test/browser/**/*.test.ts";
const FAULT_TESTS = "test/faults/**/*.test.ts";
const CLUSTER_TESTS = "test/cluster/**/*.test.ts";
/** These run on SQLite with the rest, and again on PostgreSQL. */
const STORAGE_TESTS = [
  "test/tables/{storage,writes}.test.ts",
  "test/rooms/{accounts,admin,designs,puzzles,records,together}.test.ts",
];
const PURE_TESTS = "packages/{games,physics,skit}/**/*.test.ts";
const setupFiles = "test/support/properties.ts";

export default defineConfig({
  test: {
    // The command's tests and the browser's run what users run: the build.
    globalSetup: "test/support/build.ts",
    // Most tests wait for a match to play out, so more files run at once than there may be cores.
    maxWorkers: 3,
    projects: [
      { test: { ...patience, name: "faults", include: [FAULT_TESTS], testTimeout: 300_000 } },
      { test: { ...patience, name: "cluster", include: [CLUSTER_TESTS], testTimeout: 300_000 } },
      {
        test: {
          ...patience,
          name: "postgres",
          setupFiles: [setupFiles, "test/cluster/on-postgres.ts"],
          include: STORAGE_TESTS,
        },
      },
      // Rules and physics touch nothing outside themselves, so their files can share what has been loaded.
      { test: { ...patience, name: "pure", setupFiles, include: [PURE_TESTS], isolate: false } },
      {
        test: {
          ...patience,
          name: "node",
          setupFiles,
          exclude: [...configDefaults.exclude, BROWSER_TESTS, FAULT_TESTS, CLUSTER_TESTS, PURE_TESTS],
        },
      },
      {
        test: {
          ...patience,
          name: "browser",
          include: [BROWSER_TESTS],
          testTimeout: 300_000,
          // Chromium draws in software, so two files fill two cores. Vitest wants a group for each number of workers.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
