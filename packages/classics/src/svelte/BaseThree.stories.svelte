<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import BaseThree from './BaseThree.svelte';

  const { Story } = defineMeta({
    title: 'Classics/BaseThree',
    component: BaseThree,
    tags: ['autodocs'],
    argTypes: {
      place: { control: { type: 'range', min: 1, max: 27 } },
      round: { control: { type: 'range', min: 0, max: 3 } },
    },
  });
</script>

<Story name="Place 20" args={{ place: 20, round: 1 }} />
