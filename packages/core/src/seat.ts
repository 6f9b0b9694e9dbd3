/** A place at the table, counted from 0. */
export type Seat = number;

/** Whoever is looking at a game. */
export type Viewer = Seat | 'spectator';
