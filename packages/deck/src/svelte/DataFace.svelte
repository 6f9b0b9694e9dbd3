<!-- @component A face that is drawn from a card's fields, in full and for a small card; CSS shows one of them. -->
<script lang="ts" module>
  const FONT = "Inter, 'Helvetica Neue', Arial, sans-serif";
  const SIZE = 100;
  let pen: CanvasRenderingContext2D | null | undefined;

  function measure(text: string, isBold: boolean): number {
    pen!.font = `${isBold ? 700 : 400} ${SIZE}px ${FONT}`;
    return pen!.measureText(text).width / SIZE;
  }
</script>

<script lang="ts">
  import { drawFace, type Card, type CardSet } from '@cards/deck';

  interface Props {
    card: Card;
    set: CardSet;
    changed: Readonly<Record<string, number>> | undefined;
    translate: (words: string) => string;
  }
  const { card, set, changed, translate }: Props = $props();

  pen ??= globalThis.document?.createElement('canvas').getContext('2d');
  const drawn = (isSmall: boolean): string =>
    drawFace(set, card, { translate, changed, isSmall, measure: pen ? measure : undefined }).svg;
</script>

<!-- eslint-disable svelte/no-at-html-tags -- drawFace escapes all that comes from the fields -->
<svg viewBox="0 0 250 350" aria-hidden="true" font-family={FONT} text-rendering="geometricPrecision">
  <g class="full">{@html drawn(false)}</g>
  <g class="small">{@html drawn(true)}</g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    white-space: pre;
  }
  .small {
    display: none;
  }
  @container (max-width: 92px) {
    .full {
      display: none;
    }
    .small {
      display: inline;
    }
  }
</style>
