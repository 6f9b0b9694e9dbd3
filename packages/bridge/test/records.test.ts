import { bridge, par, readRecords, solveTable, writePbn } from '@cards/bridge';
import { Match } from '@parlour/core';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bytesOf, DEAL, hasData } from './reference.js';

const essence = ({ line: _, tags: __, ...rest }) => rest;

test.skipIf(!hasData).each([
  ['teams-2021.pbn', 299],
  ['club.lin', 8],
  ['vugraph-2010.lin', 30],
])('%s is read whole, replays in the game, and is the same once written as PBN', (name, count) => {
  const { records, faults, warnings } = readRecords(bytesOf(name));
  expect([records.length, faults, warnings]).toEqual([count, [], []]);
  const again = readRecords(writePbn(records));
  expect([again.records.map(essence), again.faults, again.warnings]).toEqual([records.map(essence), [], []]);
  expect(again.records.map(({ tags }) => tags)).toMatchObject(records.map(({ tags }) => tags));
  for (const { hands, dealer, vulnerable, auction, play, score, line } of records.slice(0, 40)) {
    const match = new Match(bridge, {
      options: { deals: 1, deal: { hands, dealer: 'NESW'.indexOf(dealer), vulnerable } },
    });
    for (const move of [...auction.map(({ call }) => call), ...play]) match.play(match.actors[0], move);
    expect(match.outcome?.scores[0], `line ${line}`).toBe(
      play.length === 52 || (auction.length === 4 && score === 0) ? score : undefined,
    );
  }
});

test.skipIf(!hasData)(
  'the team event has its recorded scores, tables and pars',
  { tags: 'exhaustive' },
  () => {
    const tables = new Map();
    for (const { hands, tags, sections, score, vulnerable, dealer } of readRecords(bytesOf('teams-2021.pbn'))
      .records) {
      if (!tables.has(`${hands}`)) tables.set(`${hands}`, solveTable(hands));
      const table = tables.get(`${hands}`);
      for (const [seat, strain, tricks] of sections.OptimumResultTable.map((row) => row.split(/ +/)))
        expect(table[seat][strain]).toBe(Number(tricks));
      expect([score, par(table, vulnerable, dealer).score]).toEqual(
        [tags.Score ?? 'NS 0', tags.OptimumScore].map((text) => Number(text.slice(3))),
      );
    }
  },
);

test.skipIf(!hasData)('the broadcast gives its listed results from the calls, cards and claims alone', () => {
  const text = bytesOf('vugraph-2010.lin').toString();
  const { records } = readRecords(text.replace(/rs\|.*/, ''));
  const results = records.map(({ contract, declarer, tricks }) => {
    const over = tricks - 6 - contract[0];
    return (
      contract.slice(0, 2) +
      declarer +
      (contract.endsWith('X') ? 'x' : '') +
      (over > 0 ? `+${over}` : over || '=')
    );
  });
  expect(results.join()).toBe(/rs\|(.*)\|/.exec(text)[1]);
});

const BOARD = `[Board "7"]
[Dealer "N"]
[Vulnerable "Both"]
[Deal "${DEAL}"]
[Result "11"]
[Auction "N"]
1N! =1= pass 2C {Stayman;

asks} X $2
2S Pass 4S AP
[Note "1:15-17, \\"good\\""]
[Play "E"]
HQ H4 H2 HK
S7 - - SA ; claimed
*
`;

test('PBN has alerts, notes, comments, short forms and a claim', () => {
  const { records, faults } = readRecords(BOARD);
  expect(faults).toEqual([]);
  expect(records).toMatchObject([
    {
      board: 7,
      contract: '4S',
      declarer: 'N',
      tricks: 11,
      score: 650,
      play: ['Qh', '4h', '2h', 'Kh', 'As', '7s'],
    },
  ]);
  expect(records[0].auction[0]).toEqual({ call: '1NT', isAlert: true, note: '15-17, "good"' });
});

test('unfinished play has no result, and # repeats a value', () => {
  const { records } = readRecords(`${BOARD.replace('[Result "11"]', '')}\n[Board "8"]\n[Deal "#"]\n`);
  expect(records).toMatchObject([
    { contract: '4S', tricks: null, score: null },
    { dealer: 'W', vulnerable: 'None', hands: records[0].hands, contract: null },
  ]);
});

test.each([
  ['AKQ2', 'AKQJ', 4, 'the deal has Js twice'],
  ['2S Pass', '1S Pass', 10, "1S can't be called after 1NT pass 2C X"],
  ['H4 H2', 'H4 H3', 13, 'West plays H3, but does not hold it'],
  ['H4 H2', 'H4 D2', 13, 'West plays D2, but can follow suit'],
  ['"11"', '"0"', 5, 'the result is given as 0 tricks, but the declarer takes 1 to 13'],
  ['[Result "11"]', '[Contract "4H"]', 5, 'the contract is given as 4H, but the auction ends in 4S'],
  ['"Both"]', '"Both"', 3, 'is not a tag'],
])('with %s as %s, the record is named by its line and the next is read', (from, to, line, message) => {
  const { records, faults } = readRecords(`${BOARD.replace(from, to)}\n${BOARD}`);
  expect([records.length, faults]).toEqual([
    1,
    [{ board: 7, line, message: expect.stringContaining(message) }],
  ]);
});

const LIN =
  'pn|s,w,n,e|st||md|3ST863HA54DJ3CAKQ7,S54H762DT9762CJ83,SAKQ2HK93DA84CT52,|ah|Board 7|sv|b|mb|1N!|an|15-17|mb|p|mb|3N|mb|p|mb|p|mb|p|pc|hQ|mc|10|';

test.each([LIN, `https://example.com/handviewer.html?bbo=y&lin=${encodeURIComponent(LIN)}`])(
  'LIN is read as text or as a link (%#)',
  (text) => {
    expect(readRecords(`${text}\n${text}`).records).toMatchObject(
      Array(2).fill({ board: 7, contract: '3NT', declarer: 'N', score: 630, tags: { North: 'n' } }),
    );
  },
);

test('a file of another kind is refused', () => {
  expect(() => readRecords('name,score\nAnn,3')).toThrow('it holds no board in PBN or LIN');
});

test('the command solves a record that has only its deal', () => {
  const bin = fileURLToPath(new URL('../bin/bridge.js', import.meta.url));
  const input =
    '[Dealer "N"][Vulnerable "NS"][Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]';
  const output = JSON.parse(execFileSync(process.execPath, [bin, 'solve', '-', '--json'], { input }));
  expect(output).toMatchObject([{ contract: null, table: { N: { S: 13, NT: 0 }, W: { C: 13 } }, par: 2210 }]);
});
