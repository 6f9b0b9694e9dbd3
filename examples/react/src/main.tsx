import classics from '@cards/classics/standalone';
import { defineElements, type ParlourGameProperties } from '@parlour/frame/elements';
import { createRoot } from 'react-dom/client';
import { Nim } from './Nim.js';

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React's types are extended in no other way
  namespace JSX {
    interface IntrinsicElements {
      'parlour-game': ParlourGameProperties;
    }
  }
}

defineElements(classics);

createRoot(document.querySelector('main')!).render(
  <>
    <h2>A plugin’s game, in the element</h2>
    <parlour-game game={new URLSearchParams(location.search).get('game') ?? 'war'} />
    <h2>A board of our own, over a live match</h2>
    <Nim />
  </>,
);
