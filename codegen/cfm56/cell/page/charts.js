// Strip charts of any signals. The run as it was before the last replay is dashed.
"use strict";

const CHART_SPANS = [60, 120, 300, 600, HISTORY_SECONDS];

function mountCharts(parent, cell) {
  const { view } = cell;
  const names = cell.core.build.layout.charts;
  const strips = names.map((name, i) => makeStrip(cell, name, i, i === names.length - 1));
  const spans = CHART_SPANS.map((seconds) => [seconds, `Last ${seconds / 60} min`]);
  const span = dropDown("Chart span", spans, view.chartSpan, (seconds) => {
    view.chartSpan = Number(seconds);
    cell.redraw();
  });
  const before = html(
    "span",
    { class: "before", "data-help": "The same run before the last change of spec or profile." },
    "Before",
  );
  const legend = ENGINES.map((engine) => colouredSpan(engine, "key", `Engine ${engine + 1}`));
  parent.replaceChildren(
    html("div", { class: "legend" }, legend, before, span),
    ...strips.map(({ element }) => element),
  );
  return () => {
    before.hidden = !cell.historyBefore;
    strips.forEach(({ update }) => update());
  };
}

function colouredSpan(engine, look, text = "") {
  const span = html("span", { class: look }, text);
  span.style.color = ENGINE_COLOURS[engine];
  return span;
}

function makeStrip(cell, defaultName, position, hasTimeAxis) {
  const { core, view } = cell;
  const chosen = () => core.signals.named.get(view.charts[position]) ?? core.signals.named.get(defaultName);
  const option = ({ name, unit }) => html("option", { value: name }, titleOf(name) + (unit ? ` (${unit})` : ""));
  const groups = signalsByHeading(core.signals).map(([label, signals]) =>
    html("optgroup", { label }, signals.map(option)),
  );
  const select = html("select", { "aria-label": `Chart ${position + 1}` }, groups);
  select.value = chosen().name;
  select.addEventListener("change", () => {
    view.charts[position] = select.value;
    cell.redraw();
  });
  const values = ENGINES.map((engine) => colouredSpan(engine, "value"));
  const canvas = html("canvas");
  const element = html(
    "div",
    { class: "strip" },
    html("div", {}, select, values),
    html("div", { class: "plot" }, canvas),
  );

  const update = () => {
    const signal = chosen();
    const { history, time } = cell.session;
    const to = Math.max(time, view.chartSpan);
    const from = to - view.chartSpan;
    const linesOf = (source, dashed) =>
      signal.hosts.map((host, engine) => ({ engine, dashed, points: source?.points(host, from, to, 600) ?? [] }));
    values.forEach((span, i) => setText(span, signal.hosts[i] ? shownValue(signal, core.get(signal.hosts[i])) : ""));
    drawChart(
      canvas,
      signal,
      [...linesOf(cell.historyBefore, true), ...linesOf(history, false)],
      from,
      to,
      hasTimeAxis,
    );
  };
  return { element, update };
}
