import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import type { Settings } from "../settings.ts";

/** Where the server stands: under which path, behind which proxy, and so whose a request is. */
export class Site {
  /** Empty, or such as `/games`. */
  readonly basePath: string;
  readonly isProxy: (address: string, hop: number) => boolean;
  /** In a cluster without a proxy, a page's sockets go to other processes' own ports. */
  readonly socketsGoElsewhere: boolean;
  private readonly publicOrigin: string | undefined;

  constructor({ publicUrl, trustProxy = [], redisUrl }: Settings) {
    const url = publicUrl ? new URL(publicUrl) : undefined;
    this.basePath = url?.pathname.replace(/\/$/, "") ?? "";
    this.publicOrigin = url?.origin;
    this.isProxy = proxyAddr.compile(trustProxy);
    this.socketsGoElsewhere = Boolean(redisUrl) && trustProxy.length === 0;
  }

  /** A browser names the page that a request comes from. Other clients send no origin, and hold no cookie. */
  isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || origin === this.publicOrigin) return true;
    return URL.canParse(origin) && new URL(origin).host === host;
  }

  /** What limits count by. One IPv6 home has 2⁶⁴ addresses, which count as one. */
  addressOf(request: IncomingMessage): string {
    const text = proxyAddr(request, this.isProxy) as string | undefined;
    if (!text || !ipaddr.isValid(text)) return "unknown";
    const address = ipaddr.process(text);
    return "parts" in address
      ? address.parts
          .slice(0, 4)
          .map((part) => part.toString(16))
          .join(":")
      : address.toString();
  }
}
