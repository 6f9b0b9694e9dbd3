<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';

  import Scoreboard from './Scoreboard.svelte';

  const { Story } = defineMeta({
    title: 'Twist/Scoreboard',
    component: Scoreboard,
    tags: ['autodocs'],
    args: {
      isPlain: false,
      view: { round: 2, score: 135, isPassed: true, isTimed: true, seconds: 12, fullSeconds: 30 },
    },
  });
</script>

<Story name="Passed">
  {#snippet template(args)}
    <div class="pl-felt" style="container-type: size; height: 160px; padding-top: 20px">
      <Scoreboard {...args} />
    </div>
  {/snippet}
</Story>
