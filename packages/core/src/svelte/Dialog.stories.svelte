<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import { fn } from 'storybook/test';
  import Dialog from './Dialog.svelte';

  const { Story } = defineMeta({
    title: 'Core/Dialog',
    component: Dialog,
    tags: ['autodocs'],
    args: { title: 'How to play', onclose: fn() },
    parameters: { docs: { story: { inline: false, height: '240px' } } },
  });
</script>

<Story name="Rules"><p>Follow suit if you can. The highest card takes the trick.</p></Story>
