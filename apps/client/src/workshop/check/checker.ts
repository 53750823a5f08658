import { setStale } from "../../shell/staleness.ts";
import type { Question, Verdict } from "./verdict.ts";

let worker: Worker | undefined;

/** Compiles in a worker, so that typing never waits for it. */
export function check(question: Question): Promise<Verdict> {
  const asked = (worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (): void => {
      worker = undefined;
      setStale("incomplete", true);
      reject(new Error("The checker could not be fetched. Check your connection, or reload the page."));
    };
    asked.addEventListener("error", fail);
    port1.onmessage = ({ data }: MessageEvent<Verdict | string>) => {
      asked.removeEventListener("error", fail);
      port1.close();
      if (typeof data === "string") reject(new Error(`The design could not be checked. ${data}`));
      else resolve(data);
    };
    asked.postMessage(question, [port2]);
  });
}
