<script module lang="ts">
  import { PAY_TABLES } from '@cards/poker/video';
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import PayTableGlass from './PayTableGlass.svelte';

  const table = PAY_TABLES['jacks-or-better'];
  const { Story } = defineMeta({
    title: 'Poker/PayTableGlass',
    component: PayTableGlass,
    tags: ['autodocs'],
    render: template,
    args: { table, coins: 5, made: table.lines[3] },
  });
</script>

{#snippet template(args: ComponentProps<typeof PayTableGlass>)}
  <div style="max-width: 640px; height: 260px"><PayTableGlass {...args} /></div>
{/snippet}

<Story name="Jacks or Better" />
<Story name="Deuces Wild" args={{ table: PAY_TABLES['deuces-wild'], coins: 2 }} />
