<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import VideoHand from './VideoHand.svelte';

  const { Story } = defineMeta({
    title: 'Poker/VideoHand',
    component: VideoHand,
    tags: ['autodocs'],
    render: template,
    args: { cards: ['2s', 'Ts', 'Qs', 'Jd', '4c'], held: [0, 1, 2], deucesWild: true, ontoggle: () => {} },
  });
</script>

{#snippet template(args: ComponentProps<typeof VideoHand>)}
  <div style="padding: 12px; background: #12209a"><VideoHand {...args} /></div>
{/snippet}

<Story name="Holding three" />
