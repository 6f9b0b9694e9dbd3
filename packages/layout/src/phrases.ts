import { cardPhrases } from '@cards/deck';
import type { Phrases } from '@parlour/core';

/** The English of the table, by the keys that a host's `phrases` replace. A layout's own words are their own keys. */
export const tablePhrases: Phrases = {
  ...cardPhrases,
  'table.label': 'Card table. Arrow keys move, Enter picks up and puts down, Escape lets go.',
  'table.card': '{name}, {label}',
  'table.empty': '{label}, empty',
  'table.pile': '{label}, {count} {count|card|cards}',
  'table.part-hidden': '{label}, {count} {count|card|cards}, {hidden} face down',
  'table.sideways': 'turned sideways',
  'table.holding': 'Holding the {name}.',
  'table.way': 'It can go to {label}.',
};
