<script module lang="ts">
  import { createDeck, sortCards, standardDeck } from '@cards/deck';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import Card from './Card.svelte';
  import plugin from './plugin.js';

  const { Story } = defineMeta({
    title: 'Deck/Card',
    component: Card,
    tags: ['autodocs'],
    args: { card: 'Qh', width: 140, faceDown: false },
    argTypes: {
      card: { control: 'select', options: standardDeck(2) },
      width: { control: { type: 'range', min: 30, max: 400 } },
      back: { control: 'inline-radio', options: ['blue', 'red', 'green', 'black'] },
    },
  });

  const styleOf = (id: string) =>
    Object.entries(plugin.themes!.find((theme) => theme.id === id)!.variables)
      .map(([name, value]) => `${name}: ${value}`)
      .join(';');
  const deck = sortCards(standardDeck(2));
</script>

{#snippet spread(cards: string[], style = '')}
  <div style="display: flex; flex-wrap: wrap; gap: 6px; {style}">
    {#each cards as card (card)}<Card {card} width={84} />{/each}
  </div>
{/snippet}

<Story name="One card" />
<Story name="Face down" args={{ faceDown: true, back: 'red' }} />
<Story name="Whole deck" asChild>{@render spread(deck)}</Story>
<Story name="Four colours" asChild>{@render spread(deck, styleOf('four-colour'))}</Story>
<Story name="Large index" asChild>{@render spread(deck, styleOf('large-index'))}</Story>
<Story name="Custom suits" asChild>
  {@render spread(createDeck({ ranks: ['1', '7', 'knight'], suits: ['cups', 'swords', 'h'] }))}
</Story>
