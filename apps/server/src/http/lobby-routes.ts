import { lineOfText, parse } from "@wardroom/rooms";
import { MAX_NOTICE_LENGTH } from "@wardroom/rooms/protocol";
import { Router } from "express";
import { z } from "zod";
import { nameKey } from "../accounts/names.ts";
import { currentNotice, setNotice } from "../social/notice.ts";
import type { ApiParts } from "./api.ts";
import { adminOf, callerOf } from "./caller.ts";
import { limitPerMinute } from "./rate-limit.ts";

const JOINS_PER_USER = 120;
const SEEKS_PER_USER = 30;
const LOOKS_PER_USER = 120;
const PEOPLE_FOUND = 50;

const noticeRequest = z.object({ text: lineOfText("A notice", MAX_NOTICE_LENGTH) }, "Send text as JSON.");
const onlineQuery = z.object({ name: z.string("Give one name.").default("") });

export function lobbyRoutes({ db, accounts, directory: { lobby } }: ApiParts): Router {
  return Router()
    .post("/lobby/join", async (request, response) => {
      const identity = await callerOf(accounts, request, response);
      await limitPerMinute(JOINS_PER_USER, "joins", identity.user.id);
      response.json(await lobby.join(identity));
    })

    .put("/lobby/seek", async (request, response) => {
      const { user } = await callerOf(accounts, request, response);
      await accounts.checkMayCreateRooms(user);
      await limitPerMinute(SEEKS_PER_USER, "quick matches", user.id);
      await lobby.seek(user, request.body);
      response.json({});
    })

    .delete("/lobby/seek", async (request, response) => {
      await lobby.stopSeeking((await callerOf(accounts, request, response)).user);
      response.json({});
    })

    .get("/online", async (request, response) => {
      const { user } = await callerOf(accounts, request, response);
      await limitPerMinute(LOOKS_PER_USER, "searches", user.id);
      const key = nameKey(parse(onlineQuery, request.query).name);
      const people = (await lobby.online()).filter(({ name }) => !key || nameKey(name).includes(key));
      response.json({ count: people.length, people: people.slice(0, PEOPLE_FOUND) });
    })

    .get("/notice", async (_request, response) => {
      response.json({ notice: await currentNotice(db) });
    })

    .put("/notice", async (request, response) => {
      await adminOf(accounts, request, response);
      response.json({ notice: await setNotice(db, parse(noticeRequest, request.body).text) });
    })

    .delete("/notice", async (request, response) => {
      await adminOf(accounts, request, response);
      response.json({ notice: await setNotice(db, null) });
    });
}
