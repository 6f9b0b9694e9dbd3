// A Spoke game's view, as the common card board takes it.
import { sortCards, type Card } from '@cards/deck';
import { arrange, type Area, type Layout } from '@cards/layout';
import { seatTable, type SpokeMove, type TableView } from '@cards/spoke';
import { isOffered, type Choice, type GameEvent, type Viewer } from '@parlour/core';

/** A program knows its users as `Player 1` and so on; the names at this table take their place. */
const withNames = (text: string, players: readonly string[]): string =>
  text.replace(/\bPlayer (\d+)\b/g, (whole, number) => players[number - 1] ?? whole);

type Captions = Pick<TableView, 'status' | 'notes' | 'dealer'>;

export const captionsOn = (
  { status, notes, dealer }: Captions,
  players: readonly string[],
): Captions & { dealer: number } => ({
  status: withNames(status, players),
  notes: notes.map((note) => withNames(note, players)),
  dealer: dealer ?? -1,
});

/** A table that is left on show has its own captions, since the view's may be of the next deal. */
export function eventOn(event: GameEvent, players: readonly string[]): GameEvent {
  const scene = event.scene as Captions | undefined;
  return scene ? { ...event, scene: { ...scene, ...captionsOn(scene, players) } } : event;
}

/** Whether the viewer's hand is the usual one, which they may put in any order. */
export const hasUsualHand = ({ seating, piles }: TableView, seat: Viewer): boolean =>
  seat !== 'spectator' && seating?.seats[seat]?.area === null && !piles[`hand${seat}`]!.includes(null);

/** The viewer's hand in the order that the program asks for. */
export function handInOrder({ seating, piles }: TableView, seat: Viewer): Card[] {
  const hand = (piles[`hand${seat}`] ?? []).filter((card) => card !== null);
  const { sortOrder, sortBy: by, aces } = seating?.hand ?? {};
  return sortOrder ? sortCards(hand, { by, aces, descending: sortOrder === 'Descending' }) : hand;
}

const ORNAMENT = /^(chips|bet|arc):/;

/** The board draws ornaments itself, and puts a plate only where a name stands alone. */
function withPlainTexts(area: Area): Area {
  return {
    ...area,
    areas: area.areas?.map(withPlainTexts),
    textAreas: area.textAreas?.map((words) => {
      const { name = '', text } = words;
      if (ORNAMENT.test(name)) return { ...words, name: `${name}=${text}`, text: '' };
      return /^name(\d+|\{seat\})$/.test(name) && text !== '{player}'
        ? { ...words, name: `own-${name}` }
        : words;
    }),
  };
}

/** The kind and the words of a text that `layoutOn` has left for the board to draw. */
export function ornamentOf(name: string): { kind: string; text: string } | undefined {
  const kind = ORNAMENT.exec(name)?.[1];
  return kind ? { kind, text: name.slice(name.indexOf('=') + 1) } : undefined;
}

export function layoutOn(view: TableView, seat: Viewer, aspect: number): Layout {
  const { seating, upright, layout } = view;
  if (!seating) return withPlainTexts((aspect < 1 && upright) || layout);
  const table = seatTable(
    { ...seating, seats: seating.seats.map(({ area }) => ({ area, status: '' })) },
    seat,
    aspect,
  );
  const unsorted = (area: Area): Area => ({
    ...area,
    spaces: area.spaces?.map((space) => ({ ...space, label: 'pile.own-hand', sortOrder: undefined })),
  });
  const isOwn = (area: Area): boolean => area.seat === 0 && hasUsualHand(view, seat);
  return withPlainTexts({
    ...table,
    areas: table.areas?.map((area) => (isOwn(area) ? unsorted(area) : area)),
  });
}

/** A card that no space shows, or that lies buried, can't be touched, and gets a button like any other answer. */
export function choicesOn(view: TableView, seat: Viewer, players: readonly string[]): Choice<SpokeMove>[] {
  const { question, layout, piles } = view;
  if (!question) return [];
  const { spaces } = arrange(layout, piles, { width: 800, height: 500, viewer: seat });
  const inReach = new Set(
    spaces.flatMap(({ cards, spread, source }) =>
      cards.slice(spread === 'stack' ? -1 : -(source.showTop ?? Infinity)).map(({ card }) => card),
    ),
  );
  const prompt = withNames(question.text, players);
  const buttons = (choice: Choice<SpokeMove>): Choice<SpokeMove>[] => {
    const answers = question.answers
      .filter(({ move }) => isOffered([choice], move))
      .map(({ text, move }) => ({ label: withNames(text, players), move }));
    return answers.length > 0 ? [{ kind: 'answer', prompt, answers }] : [];
  };
  return question.choices.flatMap((choice): Choice<SpokeMove>[] => {
    if (choice.kind === 'answer') return buttons(choice);
    if (choice.kind === 'pile' && !spaces.some(({ name }) => name === choice.from)) return buttons(choice);
    if (choice.kind !== 'cards' || choice.cards.every((card) => inReach.has(card)))
      return [{ ...choice, prompt }];
    if (choice.count) return buttons(choice);
    const touched = choice.cards.filter((card) => inReach.has(card));
    const buried = choice.cards.filter((card) => !inReach.has(card));
    return [{ ...choice, prompt, cards: touched }, ...buttons({ ...choice, cards: buried })];
  });
}
