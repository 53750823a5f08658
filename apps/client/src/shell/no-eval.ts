// Otherwise zod tries `eval`, and browsers report that our policy forbids it. Import this before anything that uses zod.
// It is zod's way to be configured before it loads, which the lobby never needs it to.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
