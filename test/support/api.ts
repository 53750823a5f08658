import { Client } from "@colyseus/sdk";

const MESSAGES = ["chat", "chatHistory", "marked", "moved", "rooms", "roomChanged", "roomClosed"];

/** One HTTP call. It resolves whatever the status. */
export async function call(url, method, path, { token, body, headers } = {}) {
  const response = await fetch(url + path, {
    method,
    headers: {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: body === undefined ? undefined : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** A signed-in guest, as a script would be one: HTTP with a bearer token, and the real SDK. `headers` go with both. */
export async function signIn(url, name, headers) {
  async function expectOk(method, path, body, token) {
    const answer = await call(url, method, path, { token, body, headers });
    if (answer.status !== 200) throw new Error(`${method} ${path}: ${answer.status} ${answer.body.message}`);
    return answer.body;
  }
  const { token, user } = await expectOk("POST", "/api/guests", { name });

  /** Every message is kept in `room.heard`, by type. */
  async function enter(path, socketUrl, body = {}, schema) {
    const room = await new Client(socketUrl, { headers }).consumeSeatReservation(
      await expectOk("POST", path, body, token),
      schema,
    );
    room.reconnection.enabled = false;
    room.heard = Object.fromEntries(MESSAGES.map((type) => [type, []]));
    room.onMessage("*", (type, message) => (room.heard[type] ??= []).push(message));
    const request = room.request.bind(room);
    // The SDK's own message does not say what was refused, or why.
    room.request = (name, ...rest) =>
      request(name, ...rest).catch((error) => {
        if (error.reason) error.message += ` (${name}: ${error.reason})`;
        throw error;
      });
    room.left = new Promise((resolve) => room.onLeave(resolve));
    return room;
  }

  return {
    ...user,
    token,
    call: (method, path, body) => call(url, method, path, { token, body, headers }),
    create: async (request = {}) =>
      (await expectOk("POST", "/api/rooms", { game: "arena", ...request }, token)).id,
    joinLobby: () => enter("/api/lobby/join", url),
    /** `socketUrl` sends the socket through a relay. Without a `schema`, each client builds classes of its own. */
    async join(id, socketUrl = url, body = {}, schema = undefined) {
      const room = await enter(`/api/rooms/${id}/join`, socketUrl, body, schema);
      await new Promise((resolve) => room.onStateChange.once(resolve));
      return room;
    },
  };
}

/** The host first: where the grace is short, a host who is overtaken on the way in loses the room. */
export async function joinInTurn([host, ...others], id, body, socketUrl) {
  const first = await host.join(id, socketUrl, body);
  return [first, ...(await Promise.all(others.map((user) => user.join(id, socketUrl, body))))];
}
