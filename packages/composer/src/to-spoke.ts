import { createDeck, isJoker, isRed, RANKS, rankValue, suitOf, SUITS, type Card } from '@cards/deck';
import { tableGame } from '@cards/flow';
import { arrange, countSeats, readLayout, type Area, type Layout } from '@cards/layout';
import { createRandom } from '@parlour/core';

const ENUMS: Readonly<Record<string, string>> = {
  spread: 'Spread',
  sortOrder: 'Order',
  sortBy: 'SortBy',
  aces: 'Aces',
  align: 'Align',
};
const NOT_FIELDS = ['format', 'game', 'wrap', 'spaces', 'textAreas', 'areas'];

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

/** Four times the value and then the suit, as a program would number a card. */
function codeOf(card: Card): number {
  if (isJoker(card)) return isRed(card) ? 2 : 3;
  const suit = (SUITS as readonly string[]).indexOf(suitOf(card));
  if (suit < 0 || rankValue(card) === 0)
    throw new RangeError(`Spoke has only the standard cards, and '${card}' is none`);
  return 4 * rankValue(card, 'low') + suit;
}

/** The deck that `create CardGame(cards,jokers)` has. */
const spokeDeck = (cards: number, jokers: number): Card[] =>
  createDeck({
    ranks: RANKS.slice(Math.max(0, 13 - cards / 4)),
    copies: Math.max(1, Math.floor(cards / 52)),
    jokers,
  });

const FREE_PLAY = `
	def deal(Pile pile,int count,CardState state)
		count-->0=>
			pile.put(Game.deck.draw(state),state)

	# Your rules go here. For now, a player may move any card.
	def takeTurn(User user)
		true=>
			sources=create Pile[]
			answers=Game.namesOf(user.cards)
			Places=>|(pile)
				if pile.cards.length()>0
					sources.add(pile)
					answers.add("Take from "+pile.name)
			answers.add("End turn")
			answers.add("End game")
			Game.advice=answers.length()-2
			choice=askQuestion(user,"Move any card",answers,Game)
			held=user.cards.length()
			if choice==answers.length()-1
				Game.declareWinner(user)
			if choice==answers.length()-2
				return
			if choice<held
				putDown(user,user.cards.removeAt(choice))
			else
				putDown(user,sources[choice-held].draw(CardState.FaceUp))

	def putDown(User user,Card card)
		answers=create string[]
		Places=>|(pile)
			answers.add("Put on "+pile.name)
		if HasHands
			answers.add("Keep it")
		choice=askQuestion(user,"Where does it go?",answers,Game)
		if choice<Places.length()
			Places[choice].put(card,CardState.FaceUp)
		else
			card.state=CardState.FaceUpIfOwned
			user.cards.add(card)
`;

/** A Spoke program that lays this table, deals as its free play does, and lets the players move any card. */
export function toSpoke(given: Layout, { cards = 52, jokers = 0, handSize = 5 } = {}): string {
  const layout = readLayout(given);
  const seats = Math.max(1, countSeats(layout));
  const deck = layout.game?.cards ?? spokeDeck(cards, jokers);
  const table = { ...layout, game: { cards: deck, handSize: layout.game?.handSize ?? handSize } };
  const { piles } = tableGame(table).setup({}, seats, createRandom(0));
  const drawn = new Set(arrange(layout, {}, { width: 1, height: 1 }).spaces.map(({ name }) => name));
  // A game comes with these.
  const isHand = (name: string): boolean => /^hand\d+$/.test(name) && Number(name.slice(4)) < seats;
  const names = [...drawn].filter((name) => name !== 'deck' && !isHand(name));

  const naturals = deck.filter((card) => !isJoker(card)).length;
  const isUsual =
    naturals % (naturals > 52 ? 52 : 4) === 0 &&
    String(spokeDeck(naturals, deck.length - naturals)) === String(deck);
  const ownDeck = [
    'suits=[CardType.Club,CardType.Diamond,CardType.Heart,CardType.Spade]',
    `[${deck.map(codeOf)}]=>|(code)`,
    '\tGame.deck.cards.add(create Card(code/4,suits[code%4]))',
  ];
  const addPile = (name: string): string => {
    const { cards: dealt = [], visibility = 'faceUp' } = piles[name] ?? {};
    const pile = `Game.addPile(${quoted(name)})`;
    return dealt.length > 0
      ? `deal(${pile},${dealt.length},CardState.${visibility === 'faceDown' ? 'FaceDown' : 'FaceUp'})`
      : pile;
  };
  const body = (lines: string[]): string[] => lines.map((line) => `\t\t${line}`);
  return [
    'enum About',
    ...[`MinSeats=${seats}`, `MaxSeats=${seats}`].map((line) => `\t${line}`),
    '',
    'class Main',
    `\tGame=create CardGame(${isUsual ? `${naturals},${deck.length - naturals}` : '0,0'})`,
    '\tPlaces=create Pile[]',
    `\tHasHands=${drawn.has('hand0')}`,
    '\tdef ()',
    ...body([
      'Game.roundTable=false',
      'Game.mainArea=layTable()',
      ...(isUsual ? [] : ownDeck),
      'Game.deck.shuffle()',
      ...(drawn.has('hand0') ? [`Game.dealCards(${piles.hand0!.cards.length},CardState.FaceUpIfOwned)`] : []),
      ...names.map(addPile),
      'Places=Game.piles.copy()',
      ...(drawn.has('deck') ? ['Places.add(Game.deck)'] : []),
      'true=>',
      '\tGame.users=>|(user)',
      '\t\ttakeTurn(user)',
    ]),
    FREE_PLAY,
    '\tdef layTable()',
    ...body(tableLines(layout)),
    '',
  ].join('\n');
}
