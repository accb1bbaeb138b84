// The user's changes on their way to the session. A moving slider is taken a few times a second
// and where it stops, which keeps the scenario short.
"use strict";

const SLIDE_PERIOD_MS = 250;

class Hands {
  #waiting = { flight: {}, set: {} };
  #timer = null;

  constructor(cell) {
    this.cell = cell;
  }

  // What a control should show: where the user has put it, even if the session has yet to hear.
  position(part, key, host = key) {
    const typed = this.#waiting[part][key];
    return typeof typed === "number" ? typed : this.cell.core.get(host);
  }

  // `part` is "set" or "flight". Returns why the change was refused, or null.
  change(part, values, { sliding = false } = {}) {
    const { signals, build } = this.cell.core;
    const typed = {};
    for (const [key, value] of Object.entries(values)) {
      const host = part === "flight" ? build.stand.flight[key].signal : key;
      typed[key] = typedValue(signals.of(host), value);
      const refusal = signals.refusal(host, typed[key]);
      if (refusal) return refusal;
    }
    if (Object.keys(this.#waiting[part]).some((key) => !(key in typed))) this.flush();
    Object.assign(this.#waiting[part], typed);
    if (sliding) this.#timer ??= setTimeout(() => this.flush(), SLIDE_PERIOD_MS);
    else this.flush();
    this.cell.redraw();
    return null;
  }

  flush() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.cell.session?.act(this.#waiting);
    this.#waiting = { flight: {}, set: {} };
    this.cell.redraw();
  }
}
