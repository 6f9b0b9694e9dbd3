packages:
  - packages/*
  - apps/*
  - examples/*
  - tooling

onlyBuiltDependencies:
  - esbuild

# These ship built binaries, which their scripts would only check.
ignoredBuiltDependencies:
  - classic-level
  - msgpackr-extract
