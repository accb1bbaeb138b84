// Making elements. A string child is always text, so nothing from a spec is ever read as markup.
"use strict";

const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child !== null));
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// These two leave an unchanged element alone, which spares the browser its layout.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// `choices` is a list of [value, text].
function dropDown(label, choices, value, onChoose) {
  const options = choices.map(([choice, text]) => html("option", { value: choice }, text));
  const select = html("select", { "aria-label": label, onchange: () => onChoose(select.value) }, options);
  select.value = value;
  return select;
}

const notify = (text) => setText(byId("notice"), text);
