#!/usr/bin/env node
// A committed stub, because a rebuilt file loses its executable mode.
import "../dist/server/main.js";
