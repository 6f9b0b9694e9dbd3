<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';

  import MoreDialog from './MoreDialog.svelte';

  const { Story } = defineMeta({
    title: 'Twist/MoreDialog',
    component: MoreDialog,
    tags: ['autodocs'],
    parameters: { docs: { story: { inline: false, height: '420px' } } },
    args: {
      options: {},
      isPlain: false,
      newGame: () => {},
      onboard: () => {},
      onedit: () => {},
      onclose: () => {},
    },
  });
</script>

<Story name="Open">
  {#snippet template(args)}
    <div class="pl-felt" style="container-type: size; height: 400px"><MoreDialog {...args} /></div>
  {/snippet}
</Story>
