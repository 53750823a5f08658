import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { matchMaker, Room } from "@colyseus/core";

/** Express does not keep the path that a router is mounted at, but can say whether one matches. */
const MOUNTS = ["/api", "/admin"];

/** The HTTP server in this process that answers at `url`. */
export async function listenerAt(url) {
  let found;
  const note = ({ server }) => (found = server);
  subscribe("http.server.request.start", note);
  await (await fetch(`${url}/livez`)).text();
  unsubscribe("http.server.request.start", note);
  return found;
}

function routesIn({ stack }, prefix) {
  return stack.flatMap((layer) => {
    if (layer.route) {
      const methods = Object.keys(layer.route.methods).map((method) => method.toUpperCase());
      return [layer.route.path]
        .flat()
        .flatMap((path) => methods.map((method) => `${method} ${prefix}${path}`));
    }
    if (!layer.handle.stack) return [];
    const mount = layer.slash ? "" : MOUNTS.find((path) => layer.match(path));
    if (mount === undefined) throw new Error("A router is mounted at a path that MOUNTS lacks");
    return routesIn(layer.handle, prefix + mount);
  });
}

/** Every route of the running server, such as `GET /api/rooms/:id`. */
export async function routesAt(url) {
  const [app] = (await listenerAt(url)).listeners("request");
  return [...new Set(routesIn(app.router, ""))].sort();
}

const requests = new WeakMap();
const { onMessage } = Room.prototype;
Room.prototype.onMessage = function (name, ...rest) {
  requests.set(this, [...(requests.get(this) ?? []), name]);
  return onMessage.call(this, name, ...rest);
};

/** The name of every request that an open room answers. */
export function requestsOf(roomId) {
  return requests.get(matchMaker.getLocalRoomById(roomId));
}

/** As if a minute had passed. It fails on a counter that would never have expired. */
export function forgetRates() {
  const { presence } = matchMaker;
  for (const key of Object.keys(presence.keys).filter((each) => each.startsWith("wardroom:rate:"))) {
    if (!presence.timeouts[key]) throw new Error(`${key} never expires`);
    presence.del(key);
  }
}
