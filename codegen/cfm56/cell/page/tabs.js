// The tabs of conditions, failures and values.
"use strict";

function mountTabs(parent, cell) {
  const pages = cell.core.build.layout.tabs.map(({ title, sections }) => ({
    title,
    sections: sections.map((section) => ({ title: section.title, rows: sectionRows(cell, section) })),
  }));
  const random = ["scatter", "seed"].flatMap((name) => setupRows(cell, name));
  pages.at(-1)?.sections.push({ title: "Chance (replays the run)", rows: random });
  pages.push(valuesPage(cell));

  const scrolled = parent.querySelector("[role=tabpanel]")?.scrollTop ?? 0;
  const panel = html("div", { role: "tabpanel" });
  const buttons = pages.map(({ title }, i) => html("button", { role: "tab", onclick: () => show(i) }, title));
  let shown;

  function show(index) {
    shown = index;
    const { title, top = "", sections } = pages[index];
    cell.view.tab = title;
    buttons.forEach((button, i) => fill(button, { "aria-selected": i === index, tabindex: i === index ? 0 : -1 }, []));
    const blocks = sections.map(({ title, rows }) =>
      html(
        "section",
        {},
        html("h3", {}, title),
        rows.map((row) => row.element),
      ),
    );
    panel.setAttribute("aria-label", title);
    panel.replaceChildren(top, ...blocks);
    panel.scrollTop = 0;
    cell.redraw();
  }

  function onkeydown({ key }) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    show((shown + step + pages.length) % pages.length);
    buttons[shown].focus();
  }

  parent.replaceChildren(html("div", { role: "tablist", onkeydown }, buttons), panel);
  show(
    Math.max(
      pages.findIndex(({ title }) => title === cell.view.tab),
      0,
    ),
  );
  panel.scrollTop = scrolled;
  return () => pages[shown].sections.forEach(({ rows }) => rows.forEach((row) => row.update()));
}

function sectionRows(cell, { switches, flight, signals }) {
  const named = (name) => cell.core.signals.named.get(name);
  return [
    ...switches.map(named).map((signal) => switchRow(signal, titleOf(signal.name), signalBindings(cell, signal))),
    ...flight.flatMap((entry) => flightRows(cell, entry)),
    ...signals
      .map(named)
      .flatMap((signal) => controlRows(cell, signal, titleOf(signal.name), signalBindings(cell, signal))),
  ];
}

// The signals by heading: outputs by their group, and then the rest by their kind.
function signalsByHeading({ list }) {
  const headings = new Map();
  const rank = ({ kind, group, name }) => `${kind === "output" ? `0${group}` : `1${kind}`} ${name}`;
  for (const signal of [...list].sort((a, b) => (rank(a) < rank(b) ? -1 : 1))) {
    const heading = titleOf(signal.kind === "output" ? `${signal.group || "other"} outputs` : signal.kind);
    headings.set(heading, [...(headings.get(heading) ?? []), signal]);
  }
  return [...headings];
}

function valuesPage(cell) {
  const sections = signalsByHeading(cell.core.signals).map(([title, signals]) => ({
    title,
    rows: signals.map((signal) => valueRow(cell, signal)),
  }));
  const top = html("input", { type: "search", placeholder: "Find a signal", "aria-label": "Find a signal" });
  const filter = () => {
    cell.view.filter = top.value;
    const wanted = top.value.trim().toLowerCase().replaceAll(" ", "_");
    for (const { element } of sections.flatMap(({ rows }) => rows))
      element.hidden = !element.dataset.help.split(":")[0].includes(wanted);
  };
  top.addEventListener("input", filter);
  top.value = cell.view.filter;
  filter();
  return { title: "Values", top, sections };
}
