import { testServer } from "../support/server.ts";
import { testExpiry } from "./expiry-rules.ts";

testExpiry(await testServer());
