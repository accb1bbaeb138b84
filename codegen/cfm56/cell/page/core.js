// core.wasm, with one state in its memory.
"use strict";

class Core {
  static async load(build) {
    const bytes = Uint8Array.from(atob(build.wasm), (character) => character.charCodeAt(0));
    return new Core(build, (await WebAssembly.instantiate(bytes)).instance.exports);
  }

  constructor(build, exports) {
    const wasmPage = 65536;
    this.build = build;
    this.exports = exports;
    this.signals = new Signals(build.signals);
    this.address = exports.memory.grow(Math.ceil(build.state_size / wasmPage)) * wasmPage;
    this.bytes = new Uint8Array(exports.memory.buffer, this.address, build.state_size);
    this.view = new DataView(exports.memory.buffer, this.address, build.state_size);
  }

  reset(profile) {
    this.exports.cfm56_reset(this.address, this.build.profiles.indexOf(profile));
  }

  run(entry, frames = 1) {
    this.exports.cfm56_run(this.address, this.build.entries.indexOf(entry), frames, 0, 0);
  }

  step(frames) {
    this.run(this.build.entries[0], frames);
  }

  get(host) {
    return this.signals.read(this.view, host);
  }

  ofEngine(name, engine) {
    return this.get(hostOf(this.signals.named.get(name), engine));
  }

  set(settings) {
    for (const [host, typed] of Object.entries(settings)) this.signals.write(this.view, host, typed);
  }

  // A condition of the layout has a list of comparisons for each engine.
  holds(condition, engine) {
    const value = (side) => (typeof side === "string" ? this.get(side) : Number(side));
    return condition[engine].every(([left, sign, right]) => COMPARISONS[sign](value(left), value(right)));
  }
}
