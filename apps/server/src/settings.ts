import type { Services } from "@wardroom/rooms";
import type { Policy } from "./accounts/policy.ts";
import type { IceSettings } from "./ice-servers.ts";
import type { StorageSettings } from "./storage/storage.ts";
import type { Tls } from "./tls.ts";

/** How many people one address may stand for, unless the host says otherwise. */
export const PEOPLE_PER_ADDRESS = 1000;
export const EXPIRE_DAYS = 90;

/** What tests set otherwise. */
export interface Tuning extends Partial<Pick<Services, "graceMs" | "emptyRoomMs" | "botPaceMs" | "random">> {
  /** The URL of the built workers' folder, for a server that runs from its source. */
  workers?: string;
  /** The built page, likewise. */
  pageFolder?: string;
  /** Whether the default word graph is made in the background from the start, or only when it is wanted. */
  warmUp?: boolean;
  /** What says which day's puzzle it is, if not this computer's clock. */
  now?: () => Date;
}

/** The flags of `wardroom serve`. */
export interface Settings extends Policy, StorageSettings, IceSettings, Tuning {
  /** Every interface if there is none. */
  host?: string;
  port: number;
  /** Neither ends in a slash. */
  publicUrl?: string;
  processUrl?: string;
  /** With it, the port speaks only HTTPS and secure WebSockets. */
  tls?: Tls;
  redisUrl?: string;
  /** Whether this process holds rooms. */
  rooms?: boolean;
  /** Addresses and ranges whose `X-Forwarded-*` headers are believed. */
  trustProxy?: string[];
  peoplePerAddress?: number;
  metricsHost?: string;
  metricsPort?: number;
  /** 0 is never. */
  expireDays?: number;
}
