/** The width of some text in type of size 1. */
export type Measure = (text: string, isBold: boolean) => number;

/** A piece of a line, with its distance from the start of the line in type sizes. */
export type Piece = { readonly x: number; readonly width: number } & (
  { readonly text: string } | { readonly icon: string }
);

export interface FittedText {
  readonly size: number;
  readonly lines: readonly { readonly pieces: readonly Piece[]; readonly width: number }[];
  /** False if it overflows even in the smallest type. */
  readonly fits: boolean;
}

export interface TextBox {
  readonly width: number;
  readonly height: number;
  /** The type sizes to try, from the largest down. */
  readonly largest: number;
  readonly smallest: number;
  readonly isBold?: boolean;
}

export const LINE_HEIGHT = 1.2;
const ICON_WIDTH = 1.05;
const ICON = /(\[[\w-]+\]|\{[\w-]+\})/;

/** For where no font is at hand. It errs on the wide side of a common sans-serif. */
export const roughWidth: Measure = (text, isBold) =>
  [...text].reduce((width, letter) => {
    const own = /[ijltfrI.,:;!'’ ]/.test(letter)
      ? 0.33
      : /[mwMW\u2e80-\uffff]/.test(letter)
        ? 0.95
        : /[A-Z]/.test(letter)
          ? 0.72
          : 0.58;
    return width + own * (isBold ? 1.08 : 1);
  }, 0);

/** A text with the name of each icon in its place, as it is read out. */
export const withoutIcons = (text: string, nameOf: (icon: string) => string | undefined): string =>
  text
    .replace(new RegExp(` ?${ICON.source}`, 'g'), (whole, sign: string) => {
      const name = nameOf(sign.slice(1, -1));
      return name ? ` ${name}` : whole;
    })
    .trim();

function piecesOf(line: string, width: (text: string) => number, isIcon: (name: string) => boolean): Piece[] {
  const parts: ({ text: string } | { icon: string })[] = [];
  line.split(ICON).forEach((text, at) => {
    const last = parts.at(-1);
    if (at % 2 === 1 && isIcon(text.slice(1, -1))) parts.push({ icon: text.slice(1, -1) });
    else if (last && 'text' in last) last.text += text;
    else if (text) parts.push({ text });
  });
  let x = 0;
  return parts.map((part) => {
    const own = 'icon' in part ? ICON_WIDTH : width(part.text);
    return { ...part, x: (x += own) - own, width: own };
  });
}

/** Wraps a text in the largest type in which it fits a box. `[name]` or `{name}` stands for an icon, if there is one of that name. */
export function fitText(
  text: string,
  { width, height, largest, smallest, isBold = false }: TextBox,
  measure: Measure = roughWidth,
  isIcon: (name: string) => boolean = () => false,
): FittedText {
  const lineOf = (words: string): FittedText['lines'][number] => {
    const pieces = piecesOf(words, (part) => measure(part, isBold), isIcon);
    return { pieces, width: pieces.reduce((sum, piece) => sum + piece.width, 0) };
  };
  const space = measure(' ', isBold);
  // A number stays with the icon that follows it.
  const paragraphs = text
    .trim()
    .split(/\r?\n/)
    .map((line) =>
      line.split(/[ \t]+(?![[{])|(?<!\d)[ \t]+/).map((word) => ({ word, width: lineOf(word).width })),
    );

  for (let size = largest; ; size = Math.max(smallest, size * 0.94)) {
    const lines = paragraphs.flatMap((words) =>
      words.reduce<{ word: string; width: number }[]>((full, next) => {
        const last = full.at(-1);
        if (!last || (last.width + space + next.width) * size > width) return [...full, next];
        return full.with(-1, { word: `${last.word} ${next.word}`, width: last.width + space + next.width });
      }, []),
    );
    const fits =
      lines.length * size * LINE_HEIGHT <= height && lines.every((line) => line.width * size <= width);
    if (fits || size <= smallest) return { size, fits, lines: lines.map(({ word }) => lineOf(word)) };
  }
}
