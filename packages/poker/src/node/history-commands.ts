import { readInput, withEncodingAdvice } from '@parlour/core/internal/node';
import { closeSync, openSync, renameSync, writeSync } from 'node:fs';
import { PokerError } from '../hands/cards.js';
import { fieldOf, namesOf, numbersIn } from '../history/fields.js';
import { writeHistories, type HandHistory } from '../history/phh.js';
import { eachHistory } from '../history/read.js';
import { replay, type Replay } from '../history/replay.js';
import { Stats } from '../history/stats.js';
import { columns, plot, printable } from './terminal.js';

interface Flags {
  readonly encoding?: string;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly player?: string;
}

function* handsIn(file: string, encoding: string | undefined): Generator<HandHistory> {
  const hands = eachHistory(readInput(file, 250), { encoding });
  try {
    for (let next; !(next = withEncodingAdvice(file, () => hands.next())).done;) yield next.value;
  } catch (cause) {
    throw cause instanceof PokerError ? new Error(`${file}: ${cause.message}`, { cause }) : cause;
  }
}

function reportFaults(file: string, { name }: HandHistory, { error, warnings }: Replay): void {
  for (const note of [...warnings.map((warning) => `warning: ${warning}`), ...(error ? [error] : [])])
    console.error(printable(`${file}: hand ${name}: ${note}`));
  if (error) process.exitCode = 1;
}

function asJson(
  { name, fields }: HandHistory,
  { stacks, results, rake, unfinished, guessed, error, warnings, variant }: Replay,
): string {
  const seats = stacks && numbersIn(fields, 'seats');
  return JSON.stringify({
    hand: name,
    variant: variant?.code,
    finishing_stacks: stacks ?? null,
    results,
    players: stacks && fieldOf(fields, 'players') ? namesOf(fields, stacks.length) : undefined,
    seats,
    stacks_by_seat:
      seats && [...seats.keys()].sort((a, b) => seats[a]! - seats[b]!).map((player) => stacks[player]),
    rake: rake || undefined,
    unfinished,
    guessed,
    error,
    warnings: warnings.length > 0 ? warnings : undefined,
  });
}

function asLine({ name }: HandHistory, { stacks, results, unfinished, variant }: Replay): string {
  // A stack that is not known is shown by how it changed.
  const amounts = stacks!.map((stack, player) =>
    stack < Infinity ? stack : `?${results![player]! < 0 ? '' : '+'}${results![player]}`,
  );
  return printable(`hand ${name}  ${variant!.code}  ${amounts.join(' ')}${unfinished ? '  unfinished' : ''}`);
}

export function replayCommand(file: string, { json, strict, encoding }: Flags): void {
  const lines: string[] = [];
  for (const history of handsIn(file, encoding)) {
    const result = replay(history, { strict });
    reportFaults(file, history, result);
    if (json || result.stacks) lines.push((json ? asJson : asLine)(history, result));
  }
  if (lines.length > 0) console.log(json ? `[\n${lines.join(',\n')}\n]` : lines.join('\n'));
}

export function convertCommand(file: string, output: string | undefined, { encoding }: Flags): void {
  const names = new Set<string>();
  let target: number | undefined;
  // The output may be the input, which a fault further on must not leave half written.
  const partial = `${output}.partial`;
  for (const history of handsIn(file, encoding)) {
    reportFaults(file, history, replay(history));
    let name = history.name.replace(/^_+|^$/, 'hand');
    for (let copy = names.size + 1; names.has(name); copy++) name = `${history.name}-${copy}`;
    const text = (names.size > 0 ? '\n' : '') + writeHistories([{ ...history, name }]);
    names.add([...name].join(''));
    if (output === undefined) process.stdout.write(text);
    else writeSync((target ??= openSync(partial, 'w')), text);
  }
  if (target === undefined) return;
  closeSync(target);
  renameSync(partial, output!);
}

export function statsCommand(files: string[], { json, player, encoding }: Flags): void {
  const stats = new Stats();
  let leftOut = 0;
  for (const file of files) {
    for (const history of handsIn(file, encoding)) {
      const result = stats.add(history);
      reportFaults(file, history, result);
      if (result.error || result.unfinished || result.guessed) leftOut++;
    }
  }
  if (leftOut > 0)
    console.error(`${leftOut} ${leftOut === 1 ? 'hand is' : 'hands are'} not counted, for the reasons above`);
  if (stats.repeats > 0)
    console.error(
      `${stats.repeats} repeated ${stats.repeats === 1 ? 'hand is' : 'hands are'} counted only once`,
    );
  const rows = stats.players.filter((row) => player === undefined || row.player === player);
  if (player !== undefined && rows.length === 0)
    throw new Error(`nobody in these hands is called '${player}'`);
  if (json)
    return console.log(
      JSON.stringify(
        player === undefined ? rows : rows.map((row) => ({ ...row, graph: stats.graph(row) })),
        null,
        2,
      ),
    );

  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const amount = (value: number, currency: string): string =>
    /chips|play money/.test(currency) || Number(value.toFixed(2)) !== value
      ? String(value)
      : value.toFixed(2);
  console.log(
    columns([
      ['Player', 'Currency', 'Hands', 'Net', 'bb/100', 'VPIP', 'PFR', 'All-in EV'],
      ...rows.map(({ player, currency, hands, net, bb100, vpip, pfr, allInEv }) => [
        player,
        currency,
        String(hands),
        amount(net, currency),
        bb100.toFixed(1),
        percent(vpip),
        percent(pfr),
        amount(allInEv, currency),
      ]),
    ]),
  );
  // In a player's own file, the one who is in the most hands is that player.
  if (rows[0] && rows[0].hands > 1)
    console.log(
      `\n${printable(`${rows[0].player}, in ${rows[0].currency}`)}: ● result, ○ all-in EV\n${plot(stats.graph(rows[0]))}`,
    );
}
