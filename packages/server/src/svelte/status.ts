import type { Proposal, TableState } from '@parlour/client';

/** What a guest most needs to know of the table, in one sentence. */
export function statusOf({
  status,
  seat,
  actors,
  occupants,
  keptSeat,
  fault,
  isStalled,
  isPaused,
}: TableState): string {
  if (isStalled) return 'The server is waiting for its storage. No move is lost.';
  if (fault) return `${fault}.`;
  if (status === 'waiting') return 'The game starts when every seat is filled.';
  if (isPaused) return 'Nobody is playing, so the table is waiting.';
  const awaited = occupants.findIndex(({ isAwaited }) => isAwaited);
  if (awaited === seat) return 'The table is waiting for your bet.';
  if (awaited >= 0) return `Only ${occupants[awaited]!.name} can place their bet. Wait, or see Seats.`;
  if (keptSeat !== undefined || (seat !== 'spectator' && occupants[seat]!.isAway))
    return 'A bot is playing for you.';
  if (seat === 'spectator') return 'You are watching.';
  if (actors.includes(seat)) return 'Your turn.';
  return actors.length > 0 ? `Waiting for ${actors.map((actor) => occupants[actor]!.name).join(', ')}.` : '';
}

/** How a proposal ended. */
export function verdictOn({ kind, name, seat, status, isMine }: Proposal): string {
  if (status === 'declined') return 'The table said no.';
  if (status === 'lapsed') return `${isMine ? 'Your' : `${name}’s`} request has lapsed.`;
  return `${isMine ? 'You' : name} took ${kind === 'seat' ? `Bot ${seat + 1}’s seat` : 'back a move'}.`;
}
