import { Queue, Refusal, type Services } from "@wardroom/rooms";
import { openWorker } from "./workers.ts";

const MAX_WAITING = 100;
const MAX_FOR_EACH_USER = 8;

export interface Enquiries extends Pick<Services, "enquire" | "deal"> {
  close(): Promise<void>;
}

/** The heavy work that people at tables ask for. It has a thread of its own, so no amount of it keeps a bot waiting. */
export function openEnquiries(workers: string): Enquiries {
  const worker = openWorker(workers, "bot-worker", { maxWaiting: MAX_WAITING, work: "work that out" });
  const lines = new Map<string, { queue: Queue; length: number }>();
  return {
    // A user has one place in the worker's queue, so that their flood delays others by one answer at most.
    async enquire(userId, enquiry) {
      const line = lines.get(userId) ?? { queue: new Queue(), length: 0 };
      if (line.length >= MAX_FOR_EACH_USER)
        throw new Refusal("too_many", "Wait for the answers to your other questions.");
      lines.set(userId, line);
      line.length++;
      try {
        return await line.queue.run(() => worker.run("enquire", enquiry));
      } finally {
        if (--line.length === 0) lines.delete(userId);
      }
    },
    deal: (deal) => worker.run("deal", deal),
    close: () => worker.close(),
  };
}
