<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import CardPicker from './CardPicker.svelte';

  const { Story } = defineMeta({
    title: 'Poker/CardPicker',
    component: CardPicker,
    tags: ['autodocs'],
    render: template,
    args: { cards: ['As', 'Kh'], taken: ['Qs', '7s', '2h'] },
  });
</script>

{#snippet template(args: ComponentProps<typeof CardPicker>)}
  <div style="max-width: 460px"><CardPicker {...args} /></div>
{/snippet}

<Story name="Hole cards" />
