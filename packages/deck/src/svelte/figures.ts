import { faceOf, type Card } from '@cards/deck';
import { hasFigure, loadFigure, type Figure } from '@cards/deck/internal';
import { SvelteMap } from 'svelte/reactivity';

const loaded = new SvelteMap<Card, Figure>();
const requested = new Set<Card>();

/** The figure, or undefined until it arrives. */
export function figureOf(card: Card): Figure | undefined {
  const face = faceOf(card);
  if (!hasFigure(face)) return undefined;
  if (!requested.has(face)) {
    requested.add(face);
    loadFigure(face).then(
      (figure) => loaded.set(face, figure!),
      // The card is still readable without its figure, and the next one shown tries again.
      () => requested.delete(face),
    );
  }
  return loaded.get(face);
}
