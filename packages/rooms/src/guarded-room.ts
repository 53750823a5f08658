import {
  type Client,
  ClientState,
  CloseCode,
  type MessageContext,
  Room,
  type RoomException,
} from "@colyseus/core";
import type { z } from "zod";
import { Allowance } from "./allowance.ts";
import { type Dismissal, DISMISSAL_TOPIC } from "./dismissal.ts";
import { ROLL_CALL_TOPIC, RollClerk } from "./lobby/roll.ts";
import { type RequestMeasure, requestMeasures } from "./measures.ts";
import { type Letter, POST_TOPIC } from "./post.ts";
import { CLOSED, JOIN_AGAIN } from "./protocol/room.ts";
import { parse, Refusal } from "./refusal.ts";
import type { Identity, Services } from "./services.ts";

const RECONNECT_MS = 30_000;
const ROLL_EVERY_MS = 1000;
const SOCKET_OPEN = 1;
const REQUEST_BURST = 60;
const REQUESTS_PER_SECOND = 10;

export function identityOf(client: Client): Identity {
  return client.auth as Identity;
}

/** Colyseus's own `state` changes only once the other end has agreed to close. */
export function isOpen(client: Client): boolean {
  return "readyState" in client && client.readyState === SOCKET_OPEN;
}

/** Has another process open a room, from these arguments. */
export type Relocate = (game: string, opening: object) => Promise<void>;

/** What every room has in common: Colyseus's open defaults closed, and one way to answer a request. */
export abstract class GuardedRoom extends Room {
  /** Also the pace of the room's clock. Changes are patched at once, not on this timer. */
  override patchRate: number | null = 1000;
  /** Its process is stopping, and waits only for what is under way. */
  hasNotice = false;
  protected services!: Services;
  /** Another process has the room now, so this copy must store and announce nothing more. */
  protected evicted = false;
  private readonly allowances = new WeakMap<Client, Allowance>();
  private readonly clerk = new RollClerk();

  override onCreate({ services }: { services: Services }): void | Promise<void> {
    this.services = services;
    // Every room listens, which Node would take for a leak.
    this.presence.setMaxListeners(0);
    void this.presence.subscribe(DISMISSAL_TOPIC, (dismissal: Dismissal) => this.dismiss(dismissal));
    void this.presence.subscribe(POST_TOPIC, ({ userId, type, message }: Letter) => {
      for (const client of userId ? this.clientsOf(userId) : this.clients) client.send(type, message);
    });
    void this.presence.subscribe(ROLL_CALL_TOPIC, () => this.clerk.repeatSoon());
    this.clock.setInterval(() => this.answerRoll(this.clients), ROLL_EVERY_MS);
  }

  /** Without this, a throw in any hook would end the process. */
  override onUncaughtException(error: RoomException): void {
    this.services.logError(error.cause ?? error, this.roomId);
  }

  override onDrop(client: Client): void {
    // Timed by the room's own clock: Colyseus's timer would keep a closed room in memory until it ran out.
    const reconnection = this.allowReconnection(client, "manual");
    const patience = this.clock.setTimeout(() => (reconnection.reject as () => void)(), RECONNECT_MS);
    const over = (): void => patience.clear();
    // After a rejection, Colyseus calls `onLeave`.
    reconnection.then(over, over);
  }

  /** The sign-in may have ended since the place was reserved. */
  override async onJoin(client: Client): Promise<void> {
    // A socket that has closed already would never give its place back.
    if (!isOpen(client)) return;
    const { userConnections } = this.services;
    if (!userConnections.admit(identityOf(client).user.id, client.ref))
      client.leave(CLOSED.tooManyRooms, `You can be in ${userConnections.most} rooms at once.`);
    else if (!(await this.services.isSignedIn(identityOf(client))))
      client.leave(CLOSED.signedOut, "You are no longer signed in.");
    else if (client.state !== ClientState.LEAVING) await this.welcome(client);
  }

  override onReconnect(client: Client): Promise<void> {
    return this.onJoin(client);
  }

  override onBeforeShutdown(): void {
    void this.shut(CloseCode.SERVER_SHUTDOWN);
  }

  /** What it costs to run, where an empty table is 1. */
  get weight(): number {
    return 1 + this.clients.length;
  }

  /** Whether something is under way that cannot move to another process. */
  get isInMatch(): boolean {
    return false;
  }

  /** Leaves this process, which is stopping. Everyone joins again, and so comes to another. */
  abstract vacate(relocate: Relocate): Promise<void>;

  /** Whether what is stored is still this copy's to change. */
  isCurrent(): Promise<boolean> {
    return Promise.resolve(true);
  }

  evict(): Promise<void> {
    this.evicted = true;
    return this.shut(JOIN_AGAIN);
  }

  /** Called when an outage begins or ends. Other processes may have missed what the room said. */
  refresh(): void {
    this.clerk.repeatSoon();
  }

  protected abstract welcome(client: Client): Promise<void>;

  protected get gameName(): string | null {
    return this.roomName;
  }

  protected clientsOf(userId: string): Client[] {
    return this.clients.filter((client) => identityOf(client).user.id === userId);
  }

  /**
   * Ends the room now. Given clients, `disconnect` would wait for unused reservations to expire, and then
   * unregister this id even if a woken table had taken it meanwhile.
   */
  protected async shut(code: number): Promise<void> {
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, code);
    if (!this.evicted) this.answerRoll([]);
    await this.disconnect(code);
  }

  /** Answers `room.request(name, payload)`. A `Refusal` from `handle` becomes the error's `reason`. */
  protected answer<Payload>(
    name: string,
    shape: z.ZodType<Payload>,
    handle: (identity: Identity, payload: Payload) => unknown,
  ): void {
    this.answerFreely(name, (client, payload) => {
      if (!this.allowanceOf(client).spend()) throw new Refusal("too_many", "Too many requests. Slow down.");
      return handle(identityOf(client), parse(shape, payload));
    });
  }

  /** For a request that checks its own shape and rate. */
  protected answerFreely(name: string, handle: (client: Client, payload: unknown) => unknown): void {
    const reply = async (client: Client, payload: unknown, context: MessageContext): Promise<unknown> => {
      const askedAtMs = performance.now();
      let refused: RequestMeasure["refused"];
      try {
        return context.resolve(await handle(client, payload));
      } catch (error) {
        refused = error instanceof Refusal ? error.code : "internal";
        if (error instanceof Refusal) return context.reject(error.message);
        this.services.logError(error, this.roomId);
        return context.reject("The server could not do that.");
      } finally {
        requestMeasures.publish({
          name,
          ms: performance.now() - askedAtMs,
          refused,
        } satisfies RequestMeasure);
      }
    };
    this.onMessage<unknown>(name, (...request: Parameters<typeof reply>): unknown => reply(...request));
  }

  protected dismiss({ userId, signInId, why }: Dismissal): void {
    for (const client of [...this.clients]) {
      const identity = identityOf(client);
      if (identity.user.id !== userId || (signInId ?? identity.signInId) !== identity.signInId) continue;
      client.leave(why === "renamed" ? JOIN_AGAIN : CLOSED[why]);
    }
  }

  private answerRoll(clients: readonly Client[]): void {
    const users = Array.from(clients, (client) => identityOf(client).user);
    this.clerk.answer({ roomId: this.roomId, game: this.gameName, users }, Date.now());
  }

  private allowanceOf(client: Client): Allowance {
    const allowance = this.allowances.get(client) ?? new Allowance(REQUEST_BURST, REQUESTS_PER_SECOND);
    this.allowances.set(client, allowance);
    return allowance;
  }
}
