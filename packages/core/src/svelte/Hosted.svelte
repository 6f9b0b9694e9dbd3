<!-- @component Shows a plugin's board or page, whether it is a Svelte component or a `Mountable`. -->
<script lang="ts">
  import type { Mountable } from '@parlour/core';
  import { untrack, type Component } from 'svelte';

  interface Props {
    /** A component, or a `Mountable`. It is given all the other props. */
    part: unknown;
    [prop: string]: unknown;
  }
  const { part, ...props }: Props = $props();

  const Part = $derived(part as Component<Record<string, unknown>>);

  function attach(target: HTMLElement): () => void {
    const foreign = part as Mountable<object>;
    // A board may read its new view as soon as `play` returns.
    function play(move: unknown): unknown {
      const isMade = (props.play as (move: unknown) => boolean)(move);
      shown.update(current());
      return isMade;
    }
    const current = (): object => ({ ...props, ...('play' in props && { play }) });
    const shown = untrack(() => foreign.mount(target, current()));
    $effect(() => {
      const next = current();
      untrack(() => shown.update(next));
    });
    return () => shown.destroy();
  }
</script>

{#if typeof part === 'function'}
  <Part {...props} />
{:else}
  <div style="display: contents" {@attach attach}></div>
{/if}
