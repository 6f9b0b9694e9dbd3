import { runProgram } from '@parlour/core/internal/node';
import { Command, Option } from 'commander';
import { fileURLToPath } from 'node:url';
import { version } from '../package.json';
import { writeProject } from './node/project.js';

function create(folder: string, flags: Parameters<typeof writeProject>[2]): void {
  writeProject(fileURLToPath(new URL('..', import.meta.url)), folder, flags);
  const steps = [
    ...(folder === '.' ? [] : [`cd ${/\s/.test(folder) ? `"${folder}"` : folder}`]),
    'npm install',
    'npm run dev',
  ];
  console.log(`Your game is written. To play it:\n\n  ${steps.join('\n  ')}\n`);
}

const program = new Command('create-parlour')
  .description('write a small working game, with its test, its story and a dev server')
  .argument('[folder]', 'an empty or new folder, whose name becomes the game’s', '.')
  .option('--spoke', 'write the rules in Spoke (default: TypeScript)')
  .addOption(
    new Option('--deck-builder', 'write a deck-builder, whose cards have effects').conflicts('spoke'),
  )
  .option('--packages <folder>', 'take Parlour from the tarballs in this folder (default: from npm)')
  .action(create);

runProgram(program, version);
