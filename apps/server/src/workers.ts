import { Piscina } from "piscina";

type Sizing = Pick<
  ConstructorParameters<typeof Piscina>[0] & object,
  "maxThreads" | "maxQueue" | "niceIncrement"
>;

/** The build puts the workers beside the server. */
export const BUILT_WORKERS = new URL(".", import.meta.url).href;
const MAX_HEAP_MB = 512;

/** Its threads start when they are first wanted, and end after a minute without work. */
export function openPool(folder: string, worker: string, sizing: Sizing): Piscina {
  return new Piscina({
    filename: new URL(`${worker}.js`, folder).href,
    minThreads: 0,
    idleTimeout: 60_000,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    ...sizing,
  });
}
