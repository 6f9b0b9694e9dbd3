<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import NamePlate from './NamePlate.svelte';

  const { Story } = defineMeta({
    title: 'Poker/NamePlate',
    component: NamePlate,
    tags: ['autodocs'],
    render: template,
    args: { name: 'Small blind', stack: 940, deed: 'raise' },
  });
</script>

{#snippet template(args: ComponentProps<typeof NamePlate>)}
  <div style="width: 150px; height: 48px; margin: 30px"><NamePlate {...args} /></div>
{/snippet}

<Story name="Waiting" />
<Story name="On the button, to act" args={{ mood: 'acting', deed: undefined, hasButton: true }} />
<Story name="Winner" args={{ mood: 'winner', deed: '+240' }} />
