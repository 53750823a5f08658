import type { AddressInfo } from "node:net";
import { networkInterfaces, type NetworkInterfaceInfo } from "node:os";

export interface Links {
  local: string;
  /** The likeliest first. */
  lan: string[];
  /** What friends should open. There is none when only this computer can reach the server. */
  share: string | undefined;
}

type Interfaces = Record<string, Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[] | undefined>;

const EVERY_INTERFACE = ["::", "0.0.0.0"];
const LOOPBACK = /^(127\.|::1$)/;
const SELF_ASSIGNED = /^169\.254\./;
/** Containers, virtual machines and VPNs: seldom the network that friends are on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|VirtualBox|VMware|tun|utun|wg|tailscale|zt)/;

function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ address, family, internal }) => family === "IPv4" && !internal && !SELF_ASSIGNED.test(address))
    .map(({ address }) => address);
}

export function linksFor(
  { address, port, secure }: Pick<AddressInfo, "address" | "port"> & { secure?: boolean },
  publicUrl: string | undefined,
  interfaces: Interfaces = networkInterfaces(),
): Links {
  const scheme = secure ? "https" : "http";
  const linkTo = (host: string): string => `${scheme}://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const everywhere = EVERY_INTERFACE.includes(address);
  const reachable = everywhere ? lanAddresses(interfaces) : [address].filter((only) => !LOOPBACK.test(only));
  const lan = reachable.map(linkTo);
  return { local: linkTo(everywhere ? "localhost" : address), lan, share: publicUrl || lan[0] };
}
