<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';

  import WoodenRack from './WoodenRack.svelte';

  const { Story } = defineMeta({
    title: 'Twist/WoodenRack',
    component: WoodenRack,
    tags: ['autodocs'],
    args: { rack: [...'tnsile'], disabled: false, onguess: () => {}, onscramble: () => {} },
  });
</script>

<Story name="Six tiles">
  {#snippet template(args)}
    <div class="pl-felt" style="container-type: size; height: 600px; padding-top: 20px">
      <WoodenRack {...args} />
    </div>
  {/snippet}
</Story>
