import { createSay, LiveMatch, narrate, voiceOf } from '@parlour/core';
import { useSyncExternalStore, type JSX } from 'react';
import { nim } from './rules.js';

const match = new LiveMatch(nim, { players: ['person', 'bot'] });

export function Nim(): JSX.Element {
  const now = useSyncExternalStore(match.subscribe, () => match.snapshot);
  const say = createSay(voiceOf(nim, now));

  return (
    <section aria-label="Nim">
      <p style={{ fontSize: '2rem', margin: 0 }}>{'|'.repeat(now.view.left) || '·'}</p>
      <p role="status">
        {now.events.map((event) => narrate(event, say)).join(' ')}{' '}
        {now.outcome && say('{seat} {seat|win|wins}!', { seat: now.outcome.winners[0] })}
      </p>
      {[1, 2, 3].map((count) => (
        <button key={count} disabled={!now.moves.includes(count)} onClick={() => match.play(count)}>
          Take {count}
        </button>
      ))}
      <button disabled={!now.canUndo} onClick={match.undo}>
        Take back
      </button>
      <button onClick={match.playAgain}>Start again</button>
    </section>
  );
}
