import { config } from "zod/v4/core";

// Import this before any schema is made. Otherwise zod tries `eval`, and browsers report that our policy forbids it.
config({ jitless: true });
