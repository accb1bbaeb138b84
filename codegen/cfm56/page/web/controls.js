// The controls of a tab. Each maker takes its entry of the layout, the page's `desk` and an engine, and gives an
// element. `desk.values` reads, `desk.set` writes, and `desk.watch` takes a function to run at every update.
"use strict";

/**
 * About the width of a key with this text, in em.
 * @param {string} text
 */
const widthFor = (text) => 0.9 + 0.42 * text.length + 0.2 * text.replace(/[^A-Z0-9]/g, "").length;

/** @param {string} look @param {...Child} children */
const div = (look, ...children) => html("div", { class: look }, children);

/** @param {number} a @param {number} b */
const isNear = (a, b) => Math.abs(a - b) <= 1e-6 * Math.max(1, Math.abs(b));

/** @param {{label: string, paired: boolean}} control @param {number} engine */
const nameOf = (control, engine) => (control.paired ? `${control.label} ${engine + 1}` : control.label);

/**
 * `look` gives further classes. `on` means that the button is pressed.
 * @param {Desk} desk
 * @param {string} text
 * @param {string} name
 * @param {() => void} onclick
 * @param {() => string} look
 */
function pushButton(desk, text, name, onclick, look = () => "") {
  const element = html("div", { class: "key", role: "button", "aria-label": name, onclick }, text);
  desk.watch(() => {
    const classes = look();
    setAttribute(element, "class", `key ${classes}`);
    setAttribute(element, "aria-pressed", /\bon\b/.test(classes));
  });
  return element;
}

/**
 * Keys side by side, which ask for the width that their texts need.
 * @param {string} caption
 * @param {Child} keys
 * @param {string[]} texts
 */
function card(caption, keys, texts) {
  const element = div("card", caption ? div("caption", caption) : null, div("keys", keys));
  element.style.flexBasis = `${texts.reduce((sum, text) => sum + widthFor(text), 0)}em`;
  return element;
}

/** @param {Control} control @param {Desk} desk @param {number} engine */
function bind(control, desk, engine) {
  /** @param {string} name */
  const host = (name) => hostOf(desk.values.signal(name), engine);
  const engines = control.paired ? [engine] : ENGINES;
  return {
    read: () => desk.values.get(host(control.signal)),
    write: (/** @type {number} */ value) => control.writes.forEach((name) => desk.set({ [host(name)]: value })),
    cue: (/** @type {string} */ key) =>
      control.cues[key] && engines.some((i) => desk.values.holds(control.cues[key], i)) ? "cue" : "",
  };
}

/** @param {Control} control @param {Desk} desk @param {number} engine */
function choiceKeys(control, desk, engine) {
  const { read, write, cue } = bind(control, desk, engine);
  return control.choices.map((choice) => {
    const look = () => `${isNear(read(), choice.value) ? "on" : ""} ${cue(choice.text)}`;
    const choose = () => {
      if (choice.also && !isNear(read(), choice.value)) desk.set(choice.also[engine]);
      write(choice.value);
    };
    return pushButton(desk, choice.text, `${nameOf(control, engine)} ${choice.text}`, choose, look);
  });
}

/** @param {Control} control @param {Desk} desk @param {number} engine */
function makeChoice(control, desk, engine) {
  const texts = control.choices.map((choice) => choice.text);
  return card(nameOf(control, engine), choiceKeys(control, desk, engine), texts);
}

/**
 * One key with the choice in force. It lays all the choices over the tab, until the next click.
 * @param {Control} control
 * @param {Desk} desk
 * @param {number} engine
 */
function makeMenu(control, desk, engine) {
  const { read } = bind(control, desk, engine);
  const name = nameOf(control, engine);
  const menu = div("gone", div("heading", name), div("rows", choiceKeys(control, desk, engine)));
  menu.addEventListener("click", () => setAttribute(menu, "class", "gone"));
  const open = () => setAttribute(menu, "class", "menu");
  const key = pushButton(desk, "", name, open, () => (read() ? `lamp ${control.colour} on` : ""));
  desk.watch(() => {
    const chosen = control.choices.find((choice) => isNear(read(), choice.value));
    setText(key, `${chosen ? chosen.text : "--"} …`);
  });
  return card(name, [key, menu], [name]);
}

/** @param {Control} control @param {Desk} desk @param {number} engine @param {string} text */
function toggleKey(control, desk, engine, text) {
  const { read, write, cue } = bind(control, desk, engine);
  const look = () => `lamp ${control.colour} ${read() > 0 ? `on ${cue("off")}` : cue("on")}`;
  return pushButton(desk, text, nameOf(control, engine), () => write(read() > 0 ? 0 : 1), look);
}

/** @param {Control} control @param {Desk} desk @param {number} engine */
function makeToggle(control, desk, engine) {
  const name = nameOf(control, engine);
  return card("", toggleKey(control, desk, engine, name), [name]);
}

/** @param {Control} control */
const enginesOf = (control) => (control.paired ? ENGINES : [0]);

/**
 * A toggle for both engines in little room.
 * @param {Control} control
 * @param {Desk} desk
 */
function makeRow(control, desk) {
  /** @param {number} engine */
  const key = (engine) => toggleKey(control, desk, engine, control.paired ? String(engine + 1) : "ON");
  return div("row", div("label", control.label), enginesOf(control).map(key));
}

/** @param {Control} control @param {number} value */
function shownNumber(control, value) {
  if (control.zero && value === 0) return control.zero;
  return `${fixed(value * control.times, control.decimals)} ${control.unit}`.trim();
}

/** @param {Control} control @param {Desk} desk @param {number} engine */
function makeStepper(control, desk, engine) {
  const { read, write } = bind(control, desk, engine);
  const name = nameOf(control, engine);
  /** @param {number} step */
  const stepKey = (step) => {
    const text = `${step > 0 ? "+" : ""}${fixed(step * control.times, control.decimals)}`;
    const stepped = () => clamp(Number(((read() || 0) + step).toFixed(6)), control.between[0], control.between[1]);
    return pushButton(desk, text, `${name} ${text}`, () => write(stepped()));
  };
  const number = html("div", { class: "number", role: "status", "aria-label": name });
  desk.watch(() => setText(number, shownNumber(control, read())));
  const down = control.steps.map((step) => stepKey(-step)).reverse();
  const keys = [...down, number, ...control.steps.map(stepKey)];
  const texts = keys.map(() => "000");
  return card(name, keys, texts);
}

/**
 * The first of its steppers whose condition holds for this engine.
 * @param {Control} control
 * @param {Desk} desk
 * @param {number} engine
 */
function makeScaled(control, desk, engine) {
  const steppers = control.members.map((member) => makeStepper(member, desk, engine));
  desk.watch(() => {
    const first = control.members.map((member) => desk.values.holds(member.shown, engine)).indexOf(true);
    steppers.forEach((stepper, i) => (stepper.style.display = i === first ? "" : "none"));
  });
  return div("scaled", steppers);
}

/** @param {Control} control @param {Desk} desk @param {number} engine */
function makeBar(control, desk, engine) {
  const { read, write, cue } = bind(control, desk, engine);
  const name = nameOf(control, engine);
  /** @param {number} value */
  const percent = (value) => `${fixed(100 * shareOf(control.between, value), 1)}%`;
  const [level, number] = [div("level"), div("reading")];
  const marks = control.marks.map(() => div("mark"));
  const isSlider = control.kind === "slider";
  const attributes = { role: isSlider ? "slider" : "meter", "aria-label": name };
  const track = html("div", attributes, level, marks, number);
  if (isSlider) followMouse(track, (share) => write(control.between[0] * (1 - share) + control.between[1] * share));
  desk.watch(() => {
    setAttribute(track, "class", `track ${control.kind} ${Object.keys(control.cues).map(cue).join(" ")}`);
    level.style.width = percent(read());
    setText(number, shownNumber(control, read()));
    marks.forEach((mark, i) => (mark.style.left = percent(desk.values.ofEngine(control.marks[i], engine))));
  });
  return card(name, track, [name]);
}

/**
 * The last few pixels at each end count as the stop, so that a click can reach it.
 * @param {HTMLElement} track
 * @param {(share: number) => void} onShare
 */
function followMouse(track, onShare) {
  /** @param {MouseEvent} event */
  const move = (event) => {
    const box = track.getBoundingClientRect();
    onShare(clamp(((event.clientX - box.left) / box.width - 0.5) * 1.08 + 0.5, 0, 1));
  };
  // A button that is let go outside a cockpit's screen is never heard of, so leaving the track ends a drag too.
  let isHeld = false;
  track.addEventListener("mousedown", (event) => {
    isHeld = event.button === 0;
    if (isHeld) move(event);
  });
  track.addEventListener("mousemove", (event) => isHeld && move(event));
  for (const end of ["mouseup", "mouseleave"]) track.addEventListener(end, () => (isHeld = false));
}

/** @param {Control} control @param {Desk} desk */
function makePress(control, desk) {
  const key = pushButton(
    desk,
    control.label,
    control.label,
    () => desk.set(control.set),
    () => "action"
  );
  return card("", key, [control.label]);
}

/** @param {{label: string, paired: boolean, messages: Message[]}} control @param {Desk} desk @param {number} engine */
function makeText(control, desk, engine) {
  const element = html("div", { role: "status", "aria-label": nameOf(control, engine) });
  desk.watch(() => {
    const { text, colour } = desk.values.message(control.messages, engine);
    setText(element, text);
    setAttribute(element, "class", text ? `text ${colour}` : "gone");
  });
  return element;
}

/** @param {Control} control @param {Desk} desk */
function makeProfiles(control, desk) {
  /** @param {Profile} profile */
  const isInForce = (profile) =>
    Object.keys(profile.set)
      .map((host) => isNear(desk.values.get(host), profile.set[host]))
      .every(Boolean);
  const keys = control.profiles.map((profile) => {
    const look = () => (isInForce(profile) ? "on" : "");
    return pushButton(desk, profile.name, `${control.label} ${profile.name}`, () => desk.set(profile.set), look);
  });
  const about = div("text");
  desk.watch(() => setText(about, (control.profiles.find(isInForce) || { about: control.otherwise }).about));
  return div("whole", card(control.label, keys, []), about);
}

/**
 * A row for each signal of a group, and under them what those that are set do.
 * @param {Control} control
 * @param {Desk} desk
 */
function makeGroup(control, desk) {
  const toggles = control.members.filter((member) => member.kind === "toggle");
  const rows = toggles.map((member) => makeRow(member, desk));
  const notes = toggles.map((member) => {
    const note = div("gone", html("span", { class: "name" }, `${member.label}. `), member.about);
    const isSet = () => enginesOf(member).some((engine) => desk.values.ofEngine(member.signal, engine) > 0);
    desk.watch(() => setAttribute(note, "class", isSet() ? "text" : "gone"));
    return note;
  });
  const others = control.members.filter((member) => member.kind !== "toggle").map((each) => makeControl(each, desk));
  const clear = () =>
    toggles.forEach((each) => desk.values.signal(each.signal).hosts.forEach((host) => desk.set({ [host]: 0 })));
  const clearKey = pushButton(desk, "Clear all", `Clear ${control.label}`, clear, () => "action");
  return div("whole", div("rows", rows, div("row", clearKey)), div("flow", others), notes);
}

/**
 * The gravest verdicts come first, and a key makes the settings that they call for.
 * @param {Control} control
 * @param {Desk} desk
 */
function makeVerdicts(control, desk) {
  const [tally, list] = [html("div", { class: "tally", role: "status", "aria-label": control.label }), div("")];
  /** @type {Numbers} */
  let settings = {};
  const look = () => (Object.keys(settings).length ? "action" : "gone");
  const apply = pushButton(desk, "Change the settings to suit", "Change the settings", () => desk.set(settings), look);
  let drawn = "";
  desk.watch(() => {
    const judged = control.assumptions.map((each) => Object.assign(desk.values.message(each.cases, 0), each));
    const verdicts = desk.isFresh() ? judged : []; // reading all the findings takes several updates
    const said = verdicts.map((verdict) => verdict.text).join();
    if (said === drawn) return;
    drawn = said;
    const groups = control.outcomes.map((outcome) => verdicts.filter((verdict) => verdict.entry.verdict === outcome));
    const counts = control.outcomes.map((outcome, i) =>
      groups[i].length ? html("span", { class: outcome }, `${outcome}: ${groups[i].length} `) : null
    );
    /** @param {(typeof verdicts)[number]} verdict */
    const row = (verdict) =>
      div(
        "verdict",
        div(`outcome ${verdict.entry.verdict}`, verdict.entry.verdict),
        div("finding", div("caption", verdict.name), verdict.text)
      );
    setChildren(tally, counts);
    setChildren(
      list,
      groups.map((group) => group.map(row))
    );
    settings = verdicts.reduce((all, verdict) => Object.assign(all, verdict.entry.set), {});
  });
  return div("whole", tally, apply, list);
}

/** @type {Record<string, (control: Control, desk: Desk, engine: number) => HTMLElement>} */
const MAKERS = {
  choice: makeChoice,
  menu: makeMenu,
  toggle: makeToggle,
  row: makeRow,
  stepper: makeStepper,
  scaled: makeScaled,
  slider: makeBar,
  bar: makeBar,
  press: makePress,
  text: makeText,
  heading: (control) => div("heading", control.label),
  profiles: makeProfiles,
  group: makeGroup,
  verdicts: makeVerdicts,
};

/**
 * One that is hidden reads nothing.
 * @param {Control} control
 * @param {Desk} desk
 * @returns {HTMLElement}
 */
function makeControl(control, desk) {
  /** @type {(() => void)[]} */
  const updates = [];
  /** @type {Desk} */
  const own = Object.assign({}, desk);
  own.watch = (update) => updates.push(update);
  /** @param {number} engine */
  const make = (engine) => MAKERS[control.kind](control, own, engine);
  const element = control.paired && control.kind !== "row" ? div("pair", ENGINES.map(make)) : make(0);
  desk.watch(() => {
    const isShown = ENGINES.some((engine) => desk.values.holds(control.shown, engine));
    element.style.display = isShown ? "" : "none";
    if (isShown) updates.forEach((update) => update());
  });
  return element;
}
