import { parse, Refusal } from "@wardroom/rooms";
import { type Response, Router } from "express";
import { z } from "zod";
import { deliverDismissals } from "../accounts/deliver-dismissals.ts";
import { addMember } from "../accounts/members.ts";
import { newName } from "../accounts/names.ts";
import { newPassword } from "../accounts/passwords.ts";
import { setBanned } from "../accounts/users.ts";
import { barDesign, findDesigns } from "../admin/designs.ts";
import { closeRoom, findRooms, reopenTable } from "../admin/rooms.ts";
import { searchQuery } from "../admin/search.ts";
import { findUsers, userQuery } from "../admin/users.ts";
import type { ApiParts } from "./api.ts";
import { adminOf } from "./caller.ts";

const addRequest = z.object(
  {
    name: newName,
    password: newPassword,
    role: z.enum(["player", "admin"], "A role is player or admin.").default("player"),
  },
  "Send a name and a password as JSON.",
);
const banRequest = z.object({ banned: z.boolean("Send banned as true or false.") }, "Send banned as JSON.");
const closeRequest = z.object({ closed: z.boolean("Send closed as true or false.") }, "Send closed as JSON.");

export function adminRoutes({ db, flush, accounts }: ApiParts): Router {
  async function answerDurably(response: Response, answer: object = {}): Promise<void> {
    await deliverDismissals(db);
    await flush();
    response.json(answer);
  }

  const routes = Router()
    .use(async (request, response, next) => {
      response.locals.adminId = (await adminOf(accounts, request, response)).id;
      next();
    })

    .get("/rooms", async (request, response) => {
      response.json(await findRooms(db, parse(searchQuery, request.query)));
    })

    .put("/rooms/:id/closed", async (request, response) => {
      await (parse(closeRequest, request.body).closed ? closeRoom : reopenTable)(db, request.params.id);
      await answerDurably(response);
    })

    .get("/users", async (request, response) => {
      response.json(await findUsers(db, parse(userQuery, request.query)));
    })

    .post("/users", async (request, response) => {
      const { role, ...credentials } = parse(addRequest, request.body);
      await answerDurably(response, await addMember(db, credentials, role));
    })

    .put("/users/:id/banned", async (request, response) => {
      const { banned } = parse(banRequest, request.body);
      if (request.params.id === response.locals.adminId)
        throw new Refusal("invalid", "You cannot ban yourself.");
      await answerDurably(response, await setBanned(db, request.params.id, banned));
    })

    .get("/designs", async (request, response) => {
      response.json(await findDesigns(db, parse(searchQuery, request.query)));
    })

    .delete("/designs/:id/published", async (request, response) => {
      await barDesign(db, request.params.id);
      await answerDurably(response);
    });
  return Router().use("/admin", routes);
}
