import { arrange, countSeats, readLayout, type Area, type Layout } from '@cards/layout';

const ENUMS: Readonly<Record<string, string>> = {
  spread: 'Spread',
  sortOrder: 'Order',
  sortBy: 'SortBy',
  aces: 'Aces',
  align: 'Align',
};
const NOT_FIELDS = ['format', 'spaces', 'textAreas', 'areas'];

// JSON's other escapes are Spoke's too.
const quoted = (text: string): string =>
  JSON.stringify(text).replace(
    /\\./g,
    (escape) => ({ '\\b': '\\u0008', '\\f': '\\u000c' })[escape] ?? escape,
  );

function valueOf(key: string, value: unknown): string {
  if (key === 'outline') return value ? 'Outline.Shown' : 'Outline.Hidden';
  if (typeof value === 'string')
    return ENUMS[key] ? `${ENUMS[key]}.${value[0]!.toUpperCase()}${value.slice(1)}` : quoted(value);
  if (typeof value !== 'object') return String(value);
  const { x, y, width, height } = value as Record<string, number>;
  return `create Rectangle(${x},${y},${width},${height})`;
}

function create(type: string, part: object): string {
  const fields = Object.entries(part).filter(
    ([key, value]) => value !== undefined && !NOT_FIELDS.includes(key),
  );
  return `create ${type}(){${fields.map(([key, value]) => `${key}=${valueOf(key, value)}`).join(',')}}`;
}

function tableLines(layout: Layout): string[] {
  let areas = 0;
  const linesOf = (area: Area, name: string): string[] => [
    `${name}=${create('TableArea', area)}`,
    ...(area.spaces ?? []).map((space) => `${name}.spaces.add(${create('TableSpace', space)})`),
    ...(area.textAreas ?? []).map((text) => `${name}.textAreas.add(${create('TableTextArea', text)})`),
    ...(area.areas ?? []).flatMap((child) => {
      const childName = `area${++areas}`;
      return [...linesOf(child, childName), `${name}.areas.add(${childName})`];
    }),
  ];
  return [...linesOf(layout, 'table'), 'return table'];
}

/** A Spoke program that lays this table, makes a pile for each space, deals, and waits: a game to fill in. */
export function toSpoke(given: Layout, { cards = 52, jokers = 0, handSize = 5 } = {}): string {
  const layout = readLayout(given);
  const seats = Math.max(1, countSeats(layout));
  const names = new Set(arrange(layout, {}, { width: 1, height: 1 }).spaces.map(({ name }) => name));
  // A game comes with these.
  for (const name of ['deck', ...Array.from({ length: seats }, (_, seat) => `hand${seat}`)])
    names.delete(name);
  const body = (lines: string[]): string[] => lines.map((line) => `\t\t${line}`);
  return [
    'enum About',
    ...[`MinSeats=${seats}`, `MaxSeats=${seats}`].map((line) => `\t${line}`),
    '',
    'class Main',
    `\tGame=create CardGame(${cards},${jokers})`,
    '\tdef ()',
    ...body([
      'Game.roundTable=false',
      'Game.mainArea=layTable()',
      ...[...names].map((name) => `Game.addPile(${quoted(name)})`),
      'Game.deck.shuffle()',
      `Game.dealCards(${Math.min(handSize, Math.floor((cards + jokers) / seats))},CardState.FaceUpIfOwned)`,
      'askQuestion(Game.users[0],"Your game goes here",["Finish"],Game)',
      'Game.declareWinner(Game.users[0])',
    ]),
    '',
    '\tdef layTable()',
    ...body(tableLines(layout)),
    '',
  ].join('\n');
}
