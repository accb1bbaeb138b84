// The page as a whole: a core, its session, the clock, and the parts that show them.
"use strict";

const LONGEST_TICK_MS = 250; // a hidden or busy tab loses time, and does not race to catch up
const SLOW_DRAW_MS = 100;

class Cell {
  view = { paused: false, speed: 1, tab: "", filter: "", leversTogether: true, chartSpan: 120, charts: [] };
  hands = new Hands(this);
  core = null;
  session = null;
  historyBefore = null;
  #fastParts = [];
  #slowParts = [];
  #changed = true;
  #moved = false;
  #owedFrames = 0;
  #lastTick = 0;
  #lastSlowDraw = 0;

  // Takes a new build, and replays on it the present run or else `savedRecord`.
  async load(build, savedRecord) {
    const core = await Core.load(build);
    this.hands.flush();
    const record = this.session?.record ?? savedRecord;
    if (this.core && this.core.build.fingerprint !== build.fingerprint) this.historyBefore = this.session.history;
    this.core = core;
    if (record) this.session = new Session(core, record);
    else this.restart(build.layout.starts[0]);

    const focused = document.activeElement?.getAttribute("aria-label");
    const mount = (parts) => Object.entries(parts).map(([id, mountPart]) => mountPart(byId(id), this));
    this.#fastParts = mount({ toolbar: mountToolbar, display: mountDisplay, pedestal: mountPedestal, keys: mountKeys });
    this.#slowParts = mount({ tabs: mountTabs, charts: mountCharts });
    if (focused) document.querySelector(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
    this.#draw(true);
    const replayed = this.session.frame ? ` Replayed ${fixed(this.session.time, 1)} s.` : "";
    const dropped = this.session.dropped.size ? ` Left out: ${[...this.session.dropped].join("; ")}.` : "";
    notify(`Spec ${build.fingerprint}.${replayed}${dropped}`);
  }

  restart(start) {
    const { profiles, stand } = this.core.build;
    const { profile = profiles[0], seed = stand.seed, scatter = stand.scatter } = this.session?.setup ?? {};
    const typed = ([host, value]) => [host, typedValue(this.core.signals.of(host), value)];
    const set = Object.fromEntries(Object.entries(start.set).map(typed));
    this.#play({ setup: { ...start, set, profile, seed, scatter } }, null);
  }

  replayWith(change) {
    this.hands.flush();
    const { record, setup, history } = this.session;
    this.#play({ ...record, setup: { ...setup, ...change } }, history);
  }

  download() {
    this.hands.flush();
    downloadScenario(this.session);
  }

  togglePause() {
    this.view.paused = !this.view.paused;
    this.redraw();
  }

  stepSecond() {
    this.hands.flush();
    this.view.paused = true;
    this.#advance(this.session.stand.frame_rate);
  }

  redraw() {
    this.#changed = true;
  }

  tick(now) {
    const elapsed = Math.min(now - this.#lastTick, LONGEST_TICK_MS);
    this.#lastTick = now;
    if (!this.session) return;
    if (!this.view.paused) {
      this.#owedFrames += (elapsed / 1000) * this.view.speed * this.session.stand.frame_rate;
      this.#advance(Math.floor(this.#owedFrames));
      this.#owedFrames %= 1;
    }
    if (!this.#changed && !this.#moved) return;
    const slowToo = this.#changed || now - this.#lastSlowDraw >= SLOW_DRAW_MS;
    if (slowToo) this.#lastSlowDraw = now;
    this.#draw(slowToo);
  }

  #play(record, historyBefore) {
    this.hands.flush();
    this.session = new Session(this.core, record);
    this.historyBefore = historyBefore;
  }

  #advance(frames) {
    const { stand, frame } = this.session;
    const room = stand.max_duration * stand.frame_rate - 1 - frame; // a download may add one frame
    if (frames > room) {
      this.view.paused = true;
      notify("This run is as long as a scenario can be. Restart to go on.");
    }
    this.session.advance(Math.min(frames, room));
    this.#moved ||= frames > 0;
    this.#changed ||= this.view.paused;
  }

  #draw(slowToo) {
    this.#changed = this.#moved = false;
    for (const update of [...this.#fastParts, ...(slowToo ? this.#slowParts : [])]) update();
  }
}
