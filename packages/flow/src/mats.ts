// A table for any piles. Each seat has a mat: the others' along the top, and the viewer's at the bottom, with
// the shared piles between. The cards are the largest that fit. If the smallest don't, the table is taller than the screen.
import type { PilesView } from '@cards/deck';
import { CARD_RATIO, type Area, type Layout, type Rectangle, type Space } from '@cards/layout';
import { inWords } from '@parlour/core/internal';
import { ring } from './layout.js';
import type { PilePlan } from './piles.js';
import { shelve, type Frame, type Piece, type Shelves } from './shelves.js';

/** The room that a table has, in pixels, and what lies on it. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly piles?: PilesView | undefined;
  /** For each pile that is drawn as stacks, how many. They are the spaces `supply/0`, `supply/1` and so on. */
  readonly stacks?: Readonly<Record<string, number>>;
  /** The seat at the bottom. Default 0. */
  readonly viewer?: number;
  /** True once play has stopped, when an empty hand or row needs no place. */
  readonly isOver?: boolean;
}

interface Style {
  /** Whether a seat has a note or resources under its name. */
  readonly hasCaptions: boolean;
  readonly hasWords: boolean;
}

type Part = Pick<Area, 'spaces' | 'areas'>;

/** The pixels to a unit of the grid, which no card is wider than. */
const UNIT = 200;
/** The narrowest card that a finger can be sure of. */
const SMALLEST = 40.5;
/** About how wide a letter of the smallest caption is. */
const LETTER = 5;
const [LINE, PLATE, PAD] = [17, 96, 3];
const ROWS: readonly string[] = ['spread', 'field', 'row', 'market'];

const onGrid = ({ x, y, width, height }: Frame): Rectangle => ({
  x: x / UNIT,
  y: y / UNIT / CARD_RATIO,
  width: width / UNIT,
  height: height / UNIT / CARD_RATIO,
});

function areaAt(frame: Frame, rest: Partial<Area>): Area {
  const dimensions = onGrid(frame);
  return {
    numberOfCardsHorizontal: dimensions.width,
    numberOfCardsVertical: dimensions.height,
    dimensions,
    ...rest,
  };
}

const merged = (parts: readonly Part[]): Part => ({
  spaces: parts.flatMap(({ spaces = [] }) => spaces),
  areas: parts.flatMap(({ areas = [] }) => areas),
});

/** An area with one text in its middle, which the board keeps inside it. */
function textAt(frame: Frame, area: string, name: string, text: string, size = 12): Area {
  const { width, height } = onGrid(frame);
  return areaAt(frame, {
    name: area,
    textAreas: [{ name, text, xPosition: width / 2, yPosition: height / 2, size: size / UNIT }],
  });
}

/** A space for cards of this width. `across` and `widest` are its least and its greatest width, and `down` its height, in cards. */
function spacePiece(
  space: Space,
  card: number,
  {
    across = 1,
    widest = across,
    down = 1,
    caption = '',
  }: { across?: number; widest?: number; down?: number; caption?: string } = {},
): Piece<Part> {
  const height = card * CARD_RATIO * down;
  // A long caption takes a second line.
  const second = caption.length * LETTER > card * across ? 5 : 0;
  return {
    width: card * across,
    widest: card * widest,
    height: height + (caption ? LINE - 3 + second : 0),
    draw(frame) {
      const own = { ...space, width: frame.width / card, height: down };
      const cards = areaAt(
        { ...frame, height },
        { numberOfCardsHorizontal: own.width, numberOfCardsVertical: down, spaces: [own] },
      );
      const under = { ...frame, y: frame.y + height + 1, height: LINE - 4 + second };
      return {
        areas: caption ? [cards, textAt(under, 'caption', `caption:${space.name}`, caption)] : [cards],
      };
    },
  };
}

class Mats {
  readonly #plans: readonly PilePlan[];
  readonly #seats: number;
  readonly #screen: Screen;
  readonly #style: Style;
  readonly #card: number;
  readonly #gap: number;

  constructor(plans: readonly PilePlan[], seats: number, screen: Screen, style: Style, card: number) {
    [this.#plans, this.#seats, this.#screen, this.#style, this.#card] = [plans, seats, screen, style, card];
    this.#gap = Math.max(3.5, (card - 24) * 0.14);
  }

  #most({ names }: PilePlan): number {
    return Math.max(...names.map((name) => this.#screen.piles?.[name]?.length ?? 0));
  }

  #pieces(plan: PilePlan, space: Space, card: number, caption = ''): Piece<Part>[] {
    const stacks = Math.max(0, ...plan.names.map((name) => this.#screen.stacks?.[name] ?? 0));
    if (stacks > 0)
      return Array.from({ length: stacks }, (_, at) =>
        spacePiece({ ...space, name: `${space.name}/${at}` }, card),
      );
    if (!ROWS.includes(plan.kind) && plan.kind !== 'hand')
      return [
        spacePiece({ ...space, outline: plan.kind !== 'secret' && plan.kind !== 'won' }, card, { caption }),
      ];
    // Plain cards are read by their indexes, so a long row of them takes more room. Others can be looked through.
    const isLong = !this.#style.hasWords && this.#most(plan) > 6;
    const isLoose = plan.kind !== 'spread' || this.#style.hasWords;
    const across = isLong ? 7.5 : plan.kind === 'spread' ? (isLoose ? (card < 30 ? 1 : 2) : 3) : 4.6;
    const row: Space = { ...space, spread: 'row', step: isLoose ? 1.1 : 0.6 };
    return [spacePiece(row, card, { across, widest: 12, caption })];
  }

  #own(
    test: (plan: PilePlan) => boolean,
    pieces: (plan: PilePlan, space: Space) => Piece<Part>[],
  ): Piece<Part>[] {
    return this.#plans
      .filter((plan) => plan.per === 'seat' && plan !== this.#trick && test(plan))
      .flatMap((plan) =>
        pieces(plan, { name: `${plan.name}{seat}`, label: plan.label ?? `pile.${plan.kind}` }),
      );
  }

  get #trick(): PilePlan | undefined {
    return this.#plans.find(({ per, kind }) => per === 'seat' && kind === 'played');
  }

  #plate(width: number): Piece<Part> {
    const isBeside = width > 250;
    const lines = this.#style.hasCaptions ? 2 : 1;
    const scale = width > 500 ? 1.3 : 1;
    return {
      width: isBeside ? PLATE * scale * scale : width,
      height: (lines * LINE + 2) * scale,
      draw: (frame) => ({ areas: [textAt(frame, 'plate', 'name{seat}', '{player}', 12 * scale)] }),
    };
  }

  #stacks(card: number): Piece<Part>[] {
    const isStack = ({ kind }: PilePlan): boolean => kind !== 'hand' && !ROWS.includes(kind);
    // A pile for cards that are put aside for a moment takes no room while it is empty.
    return this.#own(
      (plan) => isStack(plan) && (plan.kind !== 'secret' || !this.#screen.piles || this.#most(plan) > 0),
      (plan, space) => this.#pieces(plan, space, card),
    );
  }

  #rows(isViewer: boolean): Piece<Part>[] {
    const { hasWords } = this.#style;
    const isSecondary = this.#plans.some(({ kind }) => kind === 'row');
    const spread = !hasWords ? (isSecondary ? 0.6 : 1) : isViewer ? 0.8 : 0.6;
    return this.#own(
      ({ kind }) => ROWS.includes(kind),
      (plan, space) =>
        this.#pieces(plan, space, this.#card * (plan.kind === 'spread' ? spread : 1)).map((piece, at) => ({
          ...piece,
          startsLine: plan.kind === 'field' && at === 0,
        })),
    );
  }

  #other(width: number): Shelves<Part> {
    const small = Math.max(24, this.#card * 0.52);
    const hands = this.#own(
      ({ kind }) => kind === 'hand',
      (plan, space) =>
        plan.visibility === 'faceUpIfOwned'
          ? [
              spacePiece({ ...space, spread: 'row', step: this.#style.hasWords ? 0.3 : 0.16 }, small, {
                across: 1,
                widest: 2.6,
              }),
            ]
          : [spacePiece({ ...space, spread: 'row' }, this.#card, { across: 4.2, widest: 6 })],
    );
    return shelve(
      [this.#plate(width), ...hands, ...this.#stacks(small), ...this.#rows(false)],
      width,
      this.#gap,
    );
  }

  #viewer(width: number): Shelves<Part> {
    const isWide = width > 620;
    const { hasWords } = this.#style;
    const hands = this.#own(
      ({ kind }) => kind === 'hand',
      (plan, space) => {
        const card = Math.max(SMALLEST, Math.min(this.#card * 1.15, width / (hasWords ? 5 : 5.7)));
        const room = isWide ? width * 0.6 : width;
        const rows = Math.min(3, Math.ceil(this.#most(plan) / ((room / card - 1) / 0.42 + 1)) || 1);
        const shape: Space =
          hasWords || plan.keepsState
            ? { ...space, spread: 'row', step: 1.05 }
            : { ...space, spread: 'bent', step: 0.62 };
        const down = (shape.spread === 'bent' ? 1.14 : 1) + (rows - 1) * 0.5;
        const piece = spacePiece({ ...shape, label: plan.label ?? 'pile.own-hand', wrap: 0.42 }, card, {
          across: isWide ? 4.5 : width / card,
          widest: 12,
          down,
        });
        return [piece];
      },
    );
    const [plate, stacks, rows] = [
      this.#plate(width),
      this.#stacks(Math.max(28, this.#card * 0.7)),
      this.#rows(true),
    ];
    const isMarket = Object.keys(this.#screen.stacks ?? {}).length > 0;
    const hasOwnLine =
      (isWide && !isMarket) || rows.some((row) => row.startsLine || row.width > width - PLATE - this.#gap);
    const pieces = hasOwnLine
      ? [...rows, { ...plate, startsLine: true }, ...stacks, ...hands]
      : [plate, ...stacks, ...rows, ...hands];
    return shelve(pieces, width, this.#gap);
  }

  #shared(width: number): Shelves<Part> {
    const isWide = ({ kind }: PilePlan): number => Number(ROWS.includes(kind) && kind !== 'market');
    const shared = this.#plans.filter(({ per }) => per !== 'seat').sort((a, b) => isWide(a) - isWide(b));
    const pieces = shared.flatMap((plan) =>
      [...new Set(plan.names.slice(0, this.#seats))].flatMap((name) => {
        const label = plan.label ?? inWords(name);
        const isPlain = plan.label === undefined && (ROWS.includes(plan.kind) || shared.length < 3);
        return this.#pieces(plan, { name, label }, this.#card, isPlain ? '' : label);
      }),
    );
    if (this.#trick) {
      const area = ring(this.#trick, this.#seats);
      const card = this.#card * 0.85;
      pieces.push({
        width: area.numberOfCardsHorizontal * card,
        height: area.numberOfCardsVertical * card * CARD_RATIO,
        draw: (frame) => ({ areas: [{ ...area, dimensions: onGrid(frame) }] }),
      });
    }
    return shelve(pieces, width, this.#gap, true);
  }

  /** The height that it needs, and the table at that height or the screen's. */
  measure(): { height: number; draw: () => Layout } {
    const [{ width }, gap, others] = [this.#screen, this.#gap, this.#seats - 1];
    const grids = Array.from({ length: Math.max(1, Math.min(others, Math.floor(width / 110))) }, (_, at) => {
      const [columns, rows] = [at + 1, Math.ceil(others / (at + 1))];
      const across = Math.min(this.#card * 12, (width - gap * at) / columns);
      const mat = this.#other(across - 2 * PAD);
      // Too narrow a mat would squeeze its rows until they can't be read.
      const isCramped =
        columns > 1 &&
        across <
          this.#card *
            (this.#rows(false).some((row) => row.width > 4 * this.#card) ||
            this.#plans.some(({ visibility }) => visibility === 'faceUpToOthers')
              ? 4.2
              : 2.2);
      return { columns, across, mat, height: isCramped ? Infinity : rows * (mat.height + 2 * PAD + gap) };
    });
    const top = grids.reduce((best, grid) => (grid.height <= best.height ? grid : best));
    const ownWidth = Math.min(width, this.#card * 14);
    const [middle, own] = [this.#shared(width), this.#viewer(ownWidth - 2 * PAD)];
    const needed = top.height + middle.height + gap + own.height + 2 * PAD;

    const matAt = (
      seat: number,
      { height, draw }: Shelves<Part>,
      x: number,
      y: number,
      across: number,
    ): Area =>
      areaAt(
        { x, y, width: across, height: height + 2 * PAD },
        { name: 'mat', seat, ...merged(draw(PAD, PAD)) },
      );
    const draw = (): Layout => {
      const height = Math.max(needed, this.#screen.height);
      const mats = Array.from({ length: others }, (_, at) => {
        const [row, column] = [Math.floor(at / top.columns), at % top.columns];
        const inRow = Math.min(top.columns, others - row * top.columns);
        const x = (width - inRow * (top.across + gap) + gap) / 2 + column * (top.across + gap);
        return matAt(at + 1, top.mat, x, row * (top.mat.height + 2 * PAD + gap), top.across);
      });
      const { areas = [] } = merged(middle.draw(0, top.height + (height - needed) / 2));
      const mine = matAt(0, own, (width - ownWidth) / 2, height - own.height - 2 * PAD, ownWidth);
      const whole = onGrid({ x: 0, y: 0, width, height });
      return {
        name: 'mats',
        numberOfCardsHorizontal: whole.width,
        numberOfCardsVertical: whole.height,
        areas: [...mats, ...areas, mine],
      };
    };
    return { height: needed, draw };
  }
}

export function matsLayout(plans: readonly PilePlan[], seats: number, screen: Screen, style: Style): Layout {
  for (let card = Math.min(140, screen.width / 4.8); ; card *= 0.96) {
    const { height, draw } = new Mats(plans, seats, screen, style, Math.max(SMALLEST, card)).measure();
    if (height <= screen.height || card <= SMALLEST) return draw();
  }
}
