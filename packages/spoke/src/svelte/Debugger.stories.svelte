<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import type { ComponentProps } from 'svelte';
  import Debugger from './Debugger.svelte';
  import { STARTER } from './drafts.js';
  import { Session, type Picture } from './session.js';

  const session = new Session();
  session.setBreakpoints([19]);
  session.start({ source: STARTER, seed: 'story', seats: 2, mode: 'run' });
  const picture: Picture = session.answer(0);

  const { Story } = defineMeta({
    title: 'Spoke/Debugger',
    component: Debugger,
    tags: ['autodocs'],
    args: {
      picture,
      inspect: async (level: number, path: readonly string[]) => session.inspect(level, path),
    },
    parameters: { layout: 'fullscreen' },
    render: template,
  });
</script>

{#snippet template(args: ComponentProps<typeof Debugger>)}
  <div class="pl-page" style="position: relative; height: 300px"><Debugger {...args} /></div>
{/snippet}

<Story name="At a breakpoint" />
