import { promisify } from "node:util";
import { Refusal } from "@wardroom/rooms";
import type { TrialReport, User } from "@wardroom/rooms/protocol";
import { LIMITS, SOURCE_TOO_LARGE } from "@wardroom/skit";
import express, { type Request, type Response, Router } from "express";
import type { Accounts } from "../accounts/accounts.ts";
import type { Library } from "../designs/library.ts";
import { TRIAL_MS, type Trials } from "../designs/trials.ts";
import { addressOf, callerOf } from "./caller.ts";
import { limitPerMinute, oneAtATime } from "./rate-limit.ts";

const SAVES_PER_USER = 60;
/** By address too, because a new guest costs nothing. */
const NEW_DESIGNS_PER_ADDRESS = 120;
const TRIALS_PER_USER = 20;
const PROGRESS_EVERY_MS = 100;

/** JSON's escapes can make a source three times its size. */
const readJson = promisify(express.json({ limit: 4 * LIMITS.sourceBytes }));

/** These bodies are large, so each is read only once its caller is known and within their limits. */
async function bodyOf(request: Request, response: Response): Promise<unknown> {
  await readJson(request, response).catch((error: Error & { status?: number }) => {
    throw error.status === 413 ? new Refusal("too_large", SOURCE_TOO_LARGE) : error;
  });
  return request.body;
}

/** Nothing is sent before the first game has ended, so a refusal is still an ordinary error. */
async function streamTrial(trials: Trials, request: Request, response: Response): Promise<void> {
  const gone = new AbortController();
  response.on("close", () => gone.abort());
  let sentAtMs = -Infinity;

  function send(report: TrialReport): void {
    if (!response.headersSent)
      response.set({ "Content-Type": "application/x-ndjson; charset=utf-8", "X-Accel-Buffering": "no" });
    response.write(`${JSON.stringify(report)}\n`);
    sentAtMs = performance.now();
  }

  const result = await trials.run(await bodyOf(request, response), gone.signal, (report) => {
    if (performance.now() - sentAtMs >= PROGRESS_EVERY_MS) send(report);
  });
  send(result);
}

export function designRoutes(accounts: Accounts, library: Library, trials: Trials): Router {
  async function userOf(request: Request, response: Response): Promise<User> {
    return (await callerOf(accounts, request, response)).user;
  }

  async function saver(request: Request, response: Response): Promise<User> {
    const user = await userOf(request, response);
    await limitPerMinute(SAVES_PER_USER, "saves", user.id);
    return user;
  }

  return Router()
    .get("/designs", async (request, response) => {
      response.json(await library.shelves(await userOf(request, response)));
    })

    .post("/designs", async (request, response) => {
      const user = await saver(request, response);
      await limitPerMinute(NEW_DESIGNS_PER_ADDRESS, "new designs", addressOf(request));
      response.json(await library.create(user, await bodyOf(request, response)));
    })

    .get("/designs/:id", async (request, response) => {
      await userOf(request, response);
      response.json(await library.find(request.params.id));
    })

    .put("/designs/:id", async (request, response) => {
      const user = await saver(request, response);
      response.json(await library.save(user, request.params.id, await bodyOf(request, response)));
    })

    .put("/designs/:id/published", async (request, response) => {
      const user = await saver(request, response);
      response.json(await library.publish(user, request.params.id, await bodyOf(request, response)));
    })

    .delete("/designs/:id", async (request, response) => {
      await library.delete(await userOf(request, response), request.params.id);
      response.json({});
    })

    .post("/trials", async (request, response) => {
      const { id } = await userOf(request, response);
      await limitPerMinute(TRIALS_PER_USER, "tests", id);
      await oneAtATime("test", id, 2 * TRIAL_MS, () => streamTrial(trials, request, response));
      response.end();
    });
}
