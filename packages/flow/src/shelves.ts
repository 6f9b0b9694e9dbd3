// Packs boxes into lines, as words are set on a page. All lengths are pixels.

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Piece<Part> {
  readonly width: number;
  readonly height: number;
  /** How wide it may grow to fill its line. */
  readonly widest?: number;
  readonly startsLine?: boolean;
  readonly draw: (frame: Frame) => Part;
}

export interface Shelves<Part> {
  readonly height: number;
  readonly draw: (x: number, y: number) => Part[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((all, one) => all + one, 0);

function breakLines<Part>(pieces: readonly Piece<Part>[], width: number, gap: number): Piece<Part>[][] {
  const lines: Piece<Part>[][] = [];
  let used = Infinity;
  for (const piece of pieces) {
    if (piece.startsLine || used + gap + piece.width > width + 0.01) {
      lines.push([]);
      used = -gap;
    }
    lines.at(-1)!.push(piece);
    used += gap + piece.width;
  }
  return lines;
}

/** Each line is centred. With `isEven`, the lines are made as equal in length as they can be. */
export function shelve<Part>(
  pieces: readonly Piece<Part>[],
  width: number,
  gap: number,
  isEven = false,
): Shelves<Part> {
  let lines = breakLines(pieces, width, gap);
  for (let less = width * 0.95; isEven && lines.length > 1 && less > width / 2; less -= width * 0.05) {
    const shorter = breakLines(pieces, less, gap);
    if (shorter.length === lines.length) lines = shorter;
  }
  const heights = lines.map((line) => Math.max(...line.map(({ height }) => height)));

  function draw(left: number, top: number): Part[] {
    return lines.flatMap((line, row) => {
      const least = line.map((piece) => Math.min(width, piece.width));
      const wishes = line.map(({ widest = 0 }, at) => Math.max(0, Math.min(width, widest) - least[at]!));
      const slack = width - sum(least) - gap * (line.length - 1);
      const share = Math.min(1, slack / (sum(wishes) || 1));
      const y = top + sum(heights.slice(0, row)) + gap * row;
      let x = left + (slack - share * sum(wishes)) / 2;
      return line.map(({ height, draw: drawPiece }, at) => {
        const frame = {
          x,
          y: y + (isEven ? 0 : (heights[row]! - height) / 2),
          width: least[at]! + share * wishes[at]!,
          height,
        };
        x += frame.width + gap;
        return drawPiece(frame);
      });
    });
  }
  return { height: sum(heights) + gap * Math.max(0, lines.length - 1), draw };
}
