#!/usr/bin/env node
// `npm create parlour` looks for a package of this name, in a folder of this name, and not for a command.
// An install from git brings this one, which leads to the starter in its bundle.
await import(new URL('../../bundle/packages/create-parlour/bin/create-parlour.js', import.meta.url).href);
