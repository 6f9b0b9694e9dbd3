import { AnchorMdx } from '@storybook/addon-docs/blocks';
import MiniSearch, { type SearchResult } from 'minisearch';
import { createElement as h, useMemo, useState, type ChangeEvent, type ReactNode } from 'react';

/** The text under one heading of the manual. */
export interface Section {
  readonly href: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
}

const MOST_RESULTS = 20;

function indexOf(sections: readonly Section[]): MiniSearch {
  const index = new MiniSearch({
    fields: ['page', 'heading', 'text'],
    tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
    searchOptions: { prefix: true, fuzzy: 0.15, combineWith: 'AND', boost: { heading: 4, page: 2 } },
  });
  index.addAll(sections.map((section, id) => ({ ...section, id })));
  return index;
}

function excerpt(text: string, terms: readonly string[]): ReactNode[] {
  const term = new RegExp(`\\b(${terms.join('|')})\\b`, 'i');
  const start = text.lastIndexOf(' ', Math.max(0, text.search(term) - 60)) + 1;
  const shown = `${start > 0 ? '…' : ''}${text.slice(start, start + 220)}${text.length > start + 220 ? '…' : ''}`;
  return shown.split(term).map((part, place) => (place % 2 ? h('mark', { key: place }, part) : part));
}

export function ManualSearch({ sections }: { sections: readonly Section[] }): ReactNode {
  const index = useMemo(() => indexOf(sections), [sections]);
  const [query, setQuery] = useState('');
  const found = index.search(query);

  function row({ id, terms }: SearchResult): ReactNode {
    const { href, page, heading, text } = sections[id]!;
    const link = h(AnchorMdx, { href, target: '_self' }, page === heading ? page : `${page}: ${heading}`);
    return h('li', { key: id }, link, h('p', null, excerpt(text, terms)));
  }

  return h(
    'div',
    { className: 'manual-search' },
    h('input', {
      type: 'search',
      'aria-label': 'Search the manual',
      placeholder: 'Such as “trigger”, “crop marks” or “backup”',
      value: query,
      onChange: ({ target }: ChangeEvent<HTMLInputElement>) => setQuery(target.value),
    }),
    h('p', { role: 'status' }, query.trim() && `Sections found: ${found.length}`),
    h('ol', null, found.slice(0, MOST_RESULTS).map(row)),
  );
}
