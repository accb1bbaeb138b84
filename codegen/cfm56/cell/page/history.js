// The latest states of a run, whole, so that a chart can look back at any signal.
"use strict";

const HISTORY_SECONDS = 1800;
const FRAMES_A_SAMPLE = 6;

class StateHistory {
  constructor(core) {
    this.signals = core.signals;
    this.size = core.bytes.length;
    this.period = FRAMES_A_SAMPLE / core.build.stand.frame_rate;
    this.capacity = Math.ceil(HISTORY_SECONDS / this.period) + 1;
    this.bytes = new Uint8Array(this.capacity * this.size);
    this.view = new DataView(this.bytes.buffer);
    this.count = 0;
  }

  add(state) {
    this.bytes.set(state, (this.count++ % this.capacity) * this.size);
  }

  // At most about `most` of [time, value] between two times, on a grid that stays put as the chart scrolls.
  points(host, from, to, most) {
    if (!this.signals.hosts.has(host)) return [];
    const stride = Math.ceil((to - from) / this.period / most);
    const oldest = Math.max(from / this.period, this.count - this.capacity, 1); // sample 0 has had no frame
    const points = [];
    for (let i = Math.ceil(oldest / stride) * stride; i < this.count && i * this.period <= to; i += stride)
      points.push([i * this.period, this.signals.read(this.view, host, (i % this.capacity) * this.size)]);
    return points;
  }
}
