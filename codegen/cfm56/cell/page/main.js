// Starts the page, and keeps it up with the server's build.
"use strict";

const POLL_MS = 500;
const SAVED_KEY = "cfm56-cell-1";

const cell = new Cell();

function showError(title, { message = "", excerpt = "" } = {}) {
  byId("error").hidden = !title;
  setText(byId("error-title"), title);
  setText(byId("error-message"), message);
  setText(byId("error-excerpt"), excerpt);
  cell.redraw();
}

// The run outlives a reload of the tab, where the browser allows storage.
function keepAcrossReloads() {
  addEventListener("pagehide", () => {
    if (cell.session)
      sessionStorage.setItem(SAVED_KEY, JSON.stringify({ view: cell.view, record: cell.session.record }));
  });
  try {
    const { view, record } = JSON.parse(sessionStorage.getItem(SAVED_KEY)) ?? {};
    Object.assign(cell.view, view);
    return record;
  } catch {
    return undefined;
  }
}

async function show(build, savedRecord) {
  try {
    await cell.load(build, savedRecord);
    showError("");
  } catch (error) {
    showError("The page cannot run this build.", error);
  }
}

async function followServer(savedRecord) {
  for (let have = ""; ; await new Promise((resume) => setTimeout(resume, POLL_MS))) {
    const { version, build, error, lost } = await fetch(`build.json?have=${have}`)
      .then((response) => response.json())
      .catch(() => ({ version: "", lost: true }));
    if (lost && have) notify("The server has stopped, so saving the spec changes nothing here.");
    if (build) await show(build, savedRecord);
    if (error) {
      showError(
        `The spec has an error. ${cell.session ? "The last good build runs until you" : "Fix it and"} save again.`,
        error,
      );
      notify("");
    }
    have = version ?? have;
  }
}

function animate(now) {
  requestAnimationFrame(animate);
  cell.tick(now);
}

for (const type of ["pointerover", "focusin"])
  addEventListener(type, ({ target }) => setText(byId("help"), target.closest?.("[data-help]")?.dataset.help ?? ""));
addEventListener("resize", () => cell.redraw());
requestAnimationFrame(animate);
if (EXPORTED_BUILD) show(EXPORTED_BUILD, keepAcrossReloads());
else followServer(keepAcrossReloads());
