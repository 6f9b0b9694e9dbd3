import type { Say, Seat, Words } from '@parlour/core';
import { optionFields } from '@parlour/core/internal';
import type { Clock, Occupant, Proposal, TableState } from '@parlour/client';

export const CLOCK_NAMES: Readonly<Record<Clock, string>> = {
  quick: 'Quick',
  relaxed: 'Relaxed',
  daily: 'A move a day',
  none: 'No clock',
};

/** The server names bots in English. */
export function nameOf({ kind, name }: Pick<Occupant, 'kind' | 'name'>, seat: Seat, say: Say): string {
  if (kind === 'player') return name;
  return say(kind === 'bot' ? 'Bot {number}' : 'Seat {number}', { number: seat + 1 });
}

/** Each option that a player may set, with its value. Given an entry's `defaults`, only those that differ from the usual. */
export function optionsInWords(
  game: Parameters<typeof optionFields>[0],
  options: unknown,
  say: Say,
  defaults?: Readonly<Record<string, unknown>>,
): string[] {
  return optionFields(game).flatMap(({ key, label, list, default: usual }) => {
    const value = (options as Record<string, unknown> | undefined)?.[key] ?? usual;
    if (value === undefined || value === '' || typeof value === 'object') return [];
    if (value === (defaults?.[key] ?? usual ?? false) && (defaults || value === false)) return [];
    if (value === true) return say(label);
    const choice = value === false ? 'Off' : list?.find((item) => item.value === value)?.label;
    return say('{option}: {value}', {
      option: say(label),
      value: choice === undefined ? value : say(choice),
    });
  });
}

/** What a guest most needs to know of the table, in one sentence. */
export function statusOf(state: TableState, say: Say): Words {
  const { status, seat, actors, occupants, keptSeat, fault, isStalled, isPaused, pausedBy, rematch } = state;
  if (isStalled) return 'The server is waiting for its storage. No move is lost.';
  if (rematch?.isReady) return { phrase: 'Waiting for {names} to play again.', names: rematch.waitingFor };
  if (rematch) return 'Another match is about to start.';
  if (fault) return fault;
  if (status === 'waiting') return 'The game starts when every seat is filled.';
  if (status === 'over') return 'The match is over.';
  if (pausedBy !== undefined) return { phrase: 'Paused by {name}.', name: pausedBy };
  if (isPaused) return 'Nobody is playing, so the table is waiting.';
  const awaited = occupants.findIndex(({ isAwaited }) => isAwaited);
  if (awaited === seat) return 'The table is waiting for your bet.';
  if (awaited >= 0)
    return { phrase: 'Only {name} can place their bet. Wait, or see Seats.', name: occupants[awaited]!.name };
  if (keptSeat !== undefined || (seat !== 'spectator' && occupants[seat]!.isAway))
    return 'A bot is playing for you.';
  if (seat === 'spectator') return 'You are watching.';
  if (actors.includes(seat)) return 'Your turn.';
  const names = actors.map((actor) => nameOf(occupants[actor]!, actor, say));
  return names.length > 0 ? { phrase: 'Waiting for {names}.', names } : '';
}

const holderIn = ({ holder, seat }: Proposal): Words =>
  holder ?? { phrase: 'Bot {number}', number: seat + 1 };

/** What an open proposal asks. */
export function wishOf(proposal: Proposal): Words {
  const [mine, theirs] = {
    seat: ['You have asked for {holder}’s seat.', '{name} asks for {holder}’s seat.'],
    takeBack: ['You have asked to take back your last move.', '{name} asks to take back their last move.'],
    pause: ['You have asked for a pause.', '{name} asks for a pause.'],
  }[proposal.kind];
  return { phrase: proposal.isMine ? mine! : theirs!, name: proposal.name, holder: holderIn(proposal) };
}

/** How a proposal ended. */
export function verdictOn(proposal: Proposal): Words {
  const { kind, name, status, isMine } = proposal;
  if (status === 'declined') return 'The table said no.';
  if (status === 'lapsed')
    return isMine ? 'Your request has lapsed.' : { phrase: '{name}’s request has lapsed.', name };
  if (kind === 'pause') return 'The table is paused';
  const [mine, theirs] =
    kind === 'seat'
      ? ['You took {holder}’s seat.', '{name} took {holder}’s seat.']
      : ['You took back a move.', '{name} took back a move.'];
  return { phrase: isMine ? mine : theirs, name, holder: holderIn(proposal) };
}
