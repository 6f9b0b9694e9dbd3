<!-- @component What has been said at a table, and a field to say more. -->
<script lang="ts">
  import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, wordsOf } from '@parlour/client/internal';
  import type { ChatLine } from '@parlour/client';
  import type { Words } from '@parlour/core';
  import { useSay } from '@parlour/core/internal/svelte';

  interface Props {
    lines: readonly ChatLine[];
    /** A spectator has no name at the table, and is asked for one. */
    needsName: boolean;
    name: string;
    send: (text: string) => Promise<void>;
    onclose: () => void;
  }
  let { lines, needsName, name = $bindable(), send, onclose }: Props = $props();

  let text = $state('');
  let fault = $state.raw<Words>('');
  const say = useSay();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const sent = text;
    if (sent.trim() === '') return;
    [text, fault] = ['', ''];
    await send(sent).catch((error) => ([text, fault] = [text || sent, wordsOf(error)]));
  }

  function onkeydown(event: KeyboardEvent): void {
    // A board may listen to the whole window.
    event.stopPropagation();
    if (event.key === 'Escape') onclose();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<aside aria-label={say('Chat')} {onkeydown}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div role="log" aria-label={say('What has been said')} tabindex="0">
    <div>
      {#each lines as line (line.number)}
        <p>
          <b><bdi>{line.name}</bdi></b>
          {#if line.seat === 'spectator'}<small>{say('watching')}</small>{/if}
          <bdi>{line.text}</bdi>
        </p>
      {:else}
        <p><small>{say('Nobody has said anything yet.')}</small></p>
      {/each}
    </div>
  </div>
  <form {onsubmit}>
    {#if fault}<p class="pl-error" role="alert">{say(fault)}</p>{/if}
    {#if needsName}
      <input
        class="pl-input name"
        aria-label={say('Chat as')}
        placeholder={say('Your name')}
        maxlength={MAX_NAME_LENGTH}
        bind:value={name}
      />
    {/if}
    <input
      class="pl-input"
      aria-label={say('Message')}
      placeholder={say('Say something')}
      autocomplete="off"
      enterkeyhint="send"
      maxlength={MAX_CHAT_LENGTH}
      bind:value={text}
      {@attach (field) => field.focus()}
    />
    <button class="pl-button primary">{say('Send')}</button>
  </form>
</aside>

<style>
  aside {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--pl-surface);
  }
  /* Reversed, so that it stays at the latest line unless the reader scrolls up. */
  [role='log'] {
    display: flex;
    flex-direction: column-reverse;
    padding: 0.4rem 0.7rem 0;
    overflow-y: auto;
    outline-offset: -3px;
  }
  p {
    margin: 0.2rem 0;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--pl-muted);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
    padding: 0.5rem;
  }
  form p,
  .name {
    grid-column: 1 / -1;
  }
</style>
