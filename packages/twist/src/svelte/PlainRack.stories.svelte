<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';

  import PlainRack from './PlainRack.svelte';

  const { Story } = defineMeta({
    title: 'Twist/PlainRack',
    component: PlainRack,
    tags: ['autodocs'],
    args: { rack: [...'tnsile'], disabled: false, onguess: () => {}, onscramble: () => {} },
  });
</script>

<Story name="Six letters">
  {#snippet template(args)}
    <div class="pl-felt" style="container-type: size; height: 200px; padding-top: 20px">
      <PlainRack {...args} />
    </div>
  {/snippet}
</Story>
