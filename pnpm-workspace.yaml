packages:
  - packages/*
  - apps/*
  - examples/*
  - tooling

onlyBuiltDependencies:
  - esbuild
