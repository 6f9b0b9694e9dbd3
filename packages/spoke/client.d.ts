// Add "@cards/spoke/client" to `types` in tsconfig.json.
declare module '*.spoke' {
  const game: import('@cards/spoke').SpokeGame;
  export default game;
  /** The program's text. */
  export const source: string;
}
