// `pnpm bench SECTION…` runs only some: speed, time, levels, lab.
const chosen = process.argv.slice(2);
for (const name of ['speed', 'time', 'levels', 'lab'])
  if (chosen.length === 0 || chosen.includes(name)) await import(`./${name}.js`);

export {};
