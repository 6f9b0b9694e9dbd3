<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Variables from './Variables.svelte';
  import { STARTER } from './drafts.js';
  import { Session } from './session.js';

  const session = new Session();
  session.setBreakpoints([19]);
  session.start({ source: STARTER, seed: 'story', seats: 2, mode: 'run' });

  const { Story } = defineMeta({
    title: 'Spoke/Variables',
    component: Variables,
    tags: ['autodocs'],
    args: { inspect: async (path: readonly string[]) => session.inspect(0, path) },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof Variables>)}
  <div class="pl-page" style="position: relative; height: 300px"><Variables {...args} /></div>
{/snippet}

<Story name="At a question" />
