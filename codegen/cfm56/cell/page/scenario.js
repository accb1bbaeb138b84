// A session as a scenario file.
"use strict";

function yamlValue(key, value) {
  if (key === "on_ground" || key === "scatter") return String(Boolean(value));
  return /^(on|off|yes|no|true|false|null)$/i.test(value) ? `"${value}"` : String(value);
}

const yamlPairs = (values) =>
  Object.entries(values)
    .map(([key, value]) => `${key}: ${yamlValue(key, value)}`)
    .join(", ");

const yamlChanges = ({ flight, set }) =>
  Object.entries({ flight, set })
    .filter(([, values]) => Object.keys(values).length)
    .map(([key, values]) => `${key}: {${yamlPairs(values)}}`);

function scenarioText({ core, stand, setup, events, frame: frames }) {
  // A scenario's times count to the millisecond.
  const seconds = (frame) => Number((frame / stand.frame_rate).toFixed(3));
  const { dials, under_dials, tapes, under_tapes } = core.build.layout.display;
  const expectations = [...dials, ...under_dials, ...tapes, ...under_tapes].flatMap((gauge) => {
    const signal = core.signals.named.get(gauge.signal);
    const hosts = signal.hosts.filter((host) => Number.isFinite(core.get(host)));
    const values = Object.fromEntries(hosts.map((host) => [host, typedValue(signal, core.get(host))]));
    return hosts.length ? [`  - {at: ${seconds(frames)}, ${yamlPairs(values)}}`] : [];
  });
  return [
    `doc: Recorded in the test cell, on the spec ${core.build.fingerprint}.`,
    `duration: ${seconds(frames)}`,
    `profile: ${setup.profile}`,
    `start: ${setup.start}`,
    ...["seed", "scatter"].filter((key) => setup[key] !== stand[key]).map((key) => yamlPairs({ [key]: setup[key] })),
    ...yamlChanges(setup),
    ...(events.length ? ["events:"] : []),
    ...events.map((event) => `  - {at: ${seconds(event.frame)}, ${yamlChanges(event).join(", ")}}`),
    "# The last values, to the bit. Add `within` to those that should survive tuning.",
    "expect:",
    ...expectations,
    "",
  ].join("\n");
}

function downloadScenario(session) {
  // A scenario has at least one frame, and ends with a frame and not with an event.
  if (session.frame === 0 || session.openEvent) session.advance(1);
  const url = URL.createObjectURL(new Blob([scenarioText(session)], { type: "application/yaml" }));
  html("a", { href: url, download: "test_cell.yaml" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  notify("Replay it with: cfm56 run test_cell.yaml");
}
