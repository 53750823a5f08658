import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import type { Quarters } from "./quarters.ts";
import { accept, Refusal, type Verdict, verdictOf } from "./refusal.ts";
import { notAnswering } from "./remote.ts";
import type { Services } from "./services.ts";

const ROLL_CALL_MS = 1500;
/** Building a word graph can take seconds. */
const ERRAND_MS = 30_000;

type Errands = Pick<Quarters, "open" | "openLobby" | "takeOver" | "wake">;
type Answer<Name extends keyof Errands> = Awaited<ReturnType<Errands[Name]>>;

function channelOf(processId: string): string {
  return `wardroom:quarters:${processId}`;
}

/**
 * Has each room opened by the least loaded process. Colyseus's own way gives up after two seconds, and then opens a
 * second copy where it stands, even on a process that should hold none.
 */
export class Dispatcher {
  constructor(
    private readonly quarters: Quarters,
    private readonly services: Services,
  ) {}

  /** From now on, other processes can send rooms here. */
  listen(): Promise<void> {
    return subscribeIPC(matchMaker.presence, channelOf(matchMaker.processId), (name, args: unknown[]) =>
      name === "takesRooms"
        ? this.quarters.takesRooms
        : verdictOf(() => this.runHere(name as keyof Errands, args)).catch((error: unknown) => {
            this.services.logError(error, "");
            throw error;
          }),
    );
  }

  async run<Name extends keyof Errands>(
    name: Name,
    ...args: Parameters<Errands[Name]>
  ): Promise<Answer<Name>> {
    for (const processId of this.services.cluster.hosts()) {
      if (processId === matchMaker.processId) {
        if (this.quarters.takesRooms) return (await this.runHere(name, args)) as Answer<Name>;
        continue;
      }
      const ask = <Result>(method: string, values: unknown[], withinMs: number): Promise<Result> =>
        requestFromIPC(matchMaker.presence, channelOf(processId), method, values, withinMs);
      // It may have died since it was last heard of, and an errand that got no answer cannot safely be repeated.
      if (!(await ask<boolean>("takesRooms", [], ROLL_CALL_MS).catch(() => false))) continue;
      return accept(await ask<Verdict<Answer<Name>>>(name, args, ERRAND_MS).catch(notAnswering));
    }
    throw new Refusal(
      "unavailable",
      "The server is restarting, and opens no rooms just now. Try again in a moment.",
    );
  }

  private runHere(name: keyof Errands, args: unknown[]): Promise<unknown> {
    return (this.quarters as Record<typeof name, (...args: never[]) => Promise<unknown>>)[name](
      ...(args as never[]),
    );
  }
}
