// A run and its record. The state changes only by playing the record, in a scenario's order, so that
// the record always replays to the same bits.
"use strict";

class Session {
  // `record` is {setup: {title, profile, start, seed, scatter, flight, set}, events: [{frame, flight, set}], frames}.
  constructor(core, { setup, events = [], frames = 0 }) {
    this.core = core;
    this.stand = core.build.stand;
    this.history = new StateHistory(core);
    this.dropped = new Set(); // why parts of the record no longer fit the spec
    this.frame = 0;
    this.setup = { ...setup, ...this.#fitting(setup) };
    if (!core.build.profiles.includes(setup.profile)) this.setup.profile = core.build.profiles[0];
    this.events = events.map((event) => ({ ...event, ...this.#fitting(event) })).filter(Session.#doesSomething);
    this.#start();
    for (const event of this.events) {
      this.advance(event.frame - this.frame);
      this.#apply(event);
    }
    this.advance(frames - this.frame);
  }

  get record() {
    return { setup: this.setup, events: this.events, frames: this.frame };
  }

  get time() {
    return this.frame / this.stand.frame_rate;
  }

  // The event that no frame has seen yet.
  get openEvent() {
    return this.events.at(-1)?.frame === this.frame ? this.events.at(-1) : null;
  }

  advance(frames) {
    if (frames <= 0) return;
    for (const end = this.frame + frames; this.frame < end;) {
      const count = Math.min(end - this.frame, FRAMES_A_SAMPLE - (this.frame % FRAMES_A_SAMPLE));
      this.core.step(count);
      this.frame += count;
      if (this.frame % FRAMES_A_SAMPLE === 0) this.history.add(this.core.bytes);
    }
    this.frameStart = this.core.bytes.slice();
  }

  // All that is done between two frames is one event, applied afresh to the state that the last frame left.
  act({ flight = {}, set = {} }) {
    const event = this.openEvent ? this.events.pop() : { frame: this.frame, flight: {}, set: {} };
    if ("oat_c" in flight) delete event.flight.isa_deviation_c;
    if ("isa_deviation_c" in flight) delete event.flight.oat_c;
    Object.assign(event.flight, flight);
    this.core.bytes.set(this.frameStart);
    for (const [host, typed] of Object.entries(set)) {
      if (typed === typedValue(this.core.signals.of(host), this.core.get(host))) delete event.set[host];
      else event.set[host] = typed;
    }
    if (Session.#doesSomething(event)) this.events.push(event);
    this.#apply(event);
  }

  static #doesSomething({ flight, set }) {
    return Object.keys({ ...flight, ...set }).length > 0;
  }

  #start() {
    const { core, stand } = this;
    const { profile, start, seed, scatter, flight, set } = this.setup;
    core.reset(profile);
    core.set({ frame_time: 1 / stand.frame_rate, seed, scatter });
    for (const host of stand.start_signals) core.set({ [host]: start.toUpperCase() });
    this.#apply({ flight, set });
    core.run("start_flight");
    core.set(set);
    this.history.add(core.bytes);
    this.frameStart = core.bytes.slice();
  }

  #apply({ flight, set }) {
    for (const [key, value] of Object.entries(flight)) {
      const { signal, also } = this.stand.flight[key];
      this.core.set({ ...also, [signal]: value });
    }
    if (Object.keys(flight).length) this.core.run("apply_flight");
    this.core.set(set);
  }

  #fitting({ flight, set }) {
    const keep = (values, hostFor) =>
      Object.fromEntries(
        Object.entries(values).filter(([key, typed]) => {
          const refusal = this.core.signals.refusal(hostFor(key), typed);
          if (refusal) this.dropped.add(refusal);
          return !refusal;
        }),
      );
    return { flight: keep(flight, (key) => this.stand.flight[key].signal), set: keep(set, (host) => host) };
  }
}
