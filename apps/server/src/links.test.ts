import { expect, test } from "vitest";
import { linksFor } from "./links.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const LAPTOP = {
  lo: [v4("127.0.0.1", true)],
  docker0: [v4("172.17.0.1")],
  eth0: [v4("169.254.3.4")],
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.168.1.20")],
};

test.each(["::", "0.0.0.0"])("on %s, friends get the real network's address", (address) => {
  expect(linksFor({ address, port: 2567 }, undefined, LAPTOP)).toEqual({
    local: "http://localhost:2567",
    lan: ["http://192.168.1.20:2567", "http://172.17.0.1:2567"],
    share: "http://192.168.1.20:2567",
  });
});

test("with TLS, every link is https", () => {
  expect(linksFor({ address: "::", port: 2567, secure: true }, undefined, { wlan0: LAPTOP.wlan0 })).toEqual({
    local: "https://localhost:2567",
    lan: ["https://192.168.1.20:2567"],
    share: "https://192.168.1.20:2567",
  });
});

test.each([
  ["::", "", LAPTOP, "http://192.168.1.20:80"],
  ["::", "https://games.example.org", LAPTOP, "https://games.example.org"],
  ["10.0.0.5", undefined, LAPTOP, "http://10.0.0.5:80"],
  ["fd00::5", undefined, LAPTOP, "http://[fd00::5]:80"],
  ["127.0.0.1", undefined, LAPTOP, undefined],
  ["::1", undefined, LAPTOP, undefined],
  ["::", undefined, { lo: LAPTOP.lo }, undefined],
])(
  "on %s with the public address %s, the link is never this computer's own",
  (address, publicUrl, interfaces, share) => {
    expect(linksFor({ address, port: 80 }, publicUrl, interfaces).share).toBe(share);
  },
);
