import type { Plugin } from '@parlour/core';

const fourColour = { '--card-clubs': '#137a36', '--card-diamonds': '#1558d6' };
const largeIndex = { '--card-standard-index': 'none', '--card-large-index': 'inline' };

export default {
  id: 'deck',
  title: 'Cards',
  themes: [
    { id: 'four-colour', title: 'Four colours', variables: fourColour },
    { id: 'large-index', title: 'Large index', variables: largeIndex },
    {
      id: 'large-four-colour',
      title: 'Large index, four colours',
      variables: { ...fourColour, ...largeIndex },
    },
    { id: 'red-backs', title: 'Red backs', variables: { '--card-back': '#a5242c' } },
  ],
} satisfies Plugin as Plugin;
