declare module 'fengari' {
  const fengari: {
    to_luastring(text: string): Uint8Array;
    lua: { lua_tonumber(state: unknown, index: number): number };
    lualib: { luaL_openlibs(state: unknown): void };
    lauxlib: { luaL_newstate(): unknown; luaL_dostring(state: unknown, code: Uint8Array): number };
  };
  export default fengari;
}
