#!/usr/bin/env node
// A committed file, so that the command is linked even before the package is built.
await import("./dist/cli.js");
