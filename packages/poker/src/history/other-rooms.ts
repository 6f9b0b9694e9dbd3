// The first lines of the hands of rooms whose text is not read, so that they can be named.
const ROOMS: readonly (readonly [name: string, firstLine: RegExp])[] = [
  ['888poker', /^\*{5} (888poker|Pacific|Cassava).* Hand History/i],
  ['partypoker', /^\*{5} Hand History for Game/i],
  ['Ongame', /^\*{5} History for hand/i],
  ['Winamax', /^Winamax Poker - /],
  ['iPoker', /^(<session sessioncode=|GAME #\d+)/],
  ['Microgaming', /^<Game hhversion=/],
  ['Absolute Poker', /^Stage #\w+:/],
  ['Unibet', /^Game #\d+: Table/],
  ['the Winning Poker Network', /^((Game )?Hand #\d+ - |Game started at: )/],
  ['Poker Now', /^entry,at,order$/],
];
const NAMES_ITSELF = /^([A-Z][\w.]*(?: [A-Z][\w.]*){0,2}) (?:Hand|Game) #\w+/;

/** The room whose hand starts with this line, if it is known. */
export function otherRoomOf(line: string): string | undefined {
  const start = line.slice(0, 100).trim();
  return ROOMS.find(([, firstLine]) => firstLine.test(start))?.[0] ?? NAMES_ITSELF.exec(start)?.[1];
}
