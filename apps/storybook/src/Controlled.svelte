<!-- @component Runs an example as the controls have it, and logs its events. -->
<script lang="ts">
  import { action } from 'storybook/actions';
  import type { Component } from 'svelte';
  import { changesTo, shownCode, styleOf, type Example } from './example.js';

  interface Props {
    Live: Component<{ story: object }>;
    example: Example;
    args: Record<string, unknown>;
  }
  const { Live, example, args }: Props = $props();

  const changes = $derived(changesTo(example, args));
  const settings = $derived(
    JSON.stringify(Object.fromEntries(Object.keys(example.settings).map((key) => [key, args[key]]))),
  );
  const given = $derived(changes.filter(([name]) => !name.startsWith('--') && !(name in example.settings)));
  const markup = $derived(example.isHtml ? shownCode(example, args).split('<' + 'script')[0] : '');
  const story = {
    get settings(): unknown {
      return JSON.parse(settings);
    },
    get markup(): unknown {
      return markup;
    },
    get props(): object {
      return Object.fromEntries(given);
    },
    logged:
      (name: string, handle: (...details: unknown[]) => unknown) =>
      (...details: unknown[]): unknown => (action(name)(...details), handle(...details)),
  };
</script>

<div style="display: contents; {styleOf(changes)}">
  {#key settings + markup}<Live {story} />{/key}
</div>
