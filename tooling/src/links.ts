/** Code, which is left alone, or else a link to a file. */
const CODE_OR_LINK =
  /^```[^]*?^```|`[^`\n]*`|!?\[((?:[^\]`\n]|`[^`\n]*`)*)\]\((?!https?:|#)([^)#]+)(#[^)]*)?\)/gm;

export interface Link {
  readonly words: string;
  /** As it is written, from the page's own folder. */
  readonly path: string;
  readonly anchor: string | undefined;
  readonly isPicture: boolean;
}

/** A page of Markdown with each of its links to a file replaced. */
export const relink = (text: string, replace: (link: Link) => string): string =>
  text.replace(CODE_OR_LINK, (found, words: string, path?: string, anchor?: string) =>
    path ? replace({ words, path, anchor, isPicture: found.startsWith('!') }) : found,
  );

export const linkedPaths = (text: string): string[] =>
  [...text.matchAll(CODE_OR_LINK)].flatMap(([, , path]) => path ?? []);

/** The anchor that npm and GitHub give a heading. */
export const anchorOf = (heading: string): string =>
  `#${heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')}`;
