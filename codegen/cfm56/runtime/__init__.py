"""Building and running a model: the toolchain, the wasm core, scenarios and traces."""
