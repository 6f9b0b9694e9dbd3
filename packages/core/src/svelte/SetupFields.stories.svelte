<script module lang="ts">
  import { defineMeta } from '@storybook/addon-svelte-csf';
  import SetupFields from './SetupFields.svelte';

  const { Story } = defineMeta({ title: 'Core/SetupFields', component: SetupFields, tags: ['autodocs'] });
</script>

<Story
  name="Seats and options"
  args={{
    seats: 4,
    options: { jokers: true },
    entry: {
      seats: { min: 2, max: 6, default: 4 },
      options: [
        { key: 'jokers', label: 'Jokers', kind: 'toggle', default: true },
        { key: 'deal', label: 'Deal number', help: 'Blank for any.', kind: 'number', min: 1, max: 32000 },
      ],
    },
  }}
/>
