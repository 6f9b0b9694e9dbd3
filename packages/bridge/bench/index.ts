const chosen = process.argv.slice(2);
if (chosen.length === 0 || chosen.includes('solver')) await import('./solver.js');
if (chosen.length === 0 || chosen.includes('bots')) await import('./bots.js');

export {};
