// Draws one strip chart on a canvas.
"use strict";

const ENGINE_COLOURS = ["#38a5f0", "#ffc46b"];
const GRID_COLOUR = "#2a313a";
const CHART_MARGIN = { left: 46, right: 14, top: 6, bottom: 6 };
const TIME_AXIS_HEIGHT = 15;

// A round step that cuts `span` into at most `parts`.
function roundStep(span, parts) {
  const power = 10 ** Math.floor(Math.log10(span / parts));
  return power * [1, 2, 2.5, 5, 10].find((factor) => span / (power * factor) <= parts * 1.0001);
}

// The axis fits the lines, but never magnifies a small part of the signal's range into a cliff.
function valueAxis(signal, lines) {
  const values = lines.flatMap(({ points }) => points.map(([, value]) => value)).filter(Number.isFinite);
  const least = values.length ? Math.min(...values) : 0;
  const narrowest = signal.range ? (signal.range[1] - signal.range[0]) / 20 : Math.max(Math.abs(least) / 100, 1);
  const most = Math.max(...values, least + narrowest);
  const step = roundStep(most - least, 4);
  const notch = step / 2;
  return { low: Math.floor(least / notch) * notch, high: Math.ceil(most / notch) * notch, step };
}

function drawChart(canvas, signal, lines, from, to, hasTimeAxis) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  const { left, top } = CHART_MARGIN;
  const right = width - CHART_MARGIN.right;
  const bottom = height - CHART_MARGIN.bottom - (hasTimeAxis ? TIME_AXIS_HEIGHT : 0);
  const { low, high, step } = valueAxis(signal, lines);
  const x = (time) => left + ((time - from) / (to - from)) * (right - left);
  const y = (value) => bottom - ((value - low) / (high - low)) * (bottom - top);
  const stroke = (points, strokeStyle, lineWidth = 1, dashes = []) => {
    Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round" }).setLineDash(dashes);
    pen.beginPath();
    for (const [time, value] of points) pen.lineTo(x(time), y(value));
    pen.stroke();
  };
  const across = (value) => [from, to].map((time) => [time, value]);
  const upright = (time) => [low, high].map((value) => [time, value]);

  Object.assign(pen, {
    font: "10px system-ui, sans-serif",
    fillStyle: "#9aa5b1",
    textBaseline: "middle",
    textAlign: "right",
  });
  const crowded = y(0) - y(step) < 12;
  for (let i = Math.ceil(low / step); i * step <= high + step / 100; i++) {
    stroke(across(i * step), GRID_COLOUR);
    if (!crowded || i % 2 === 0) pen.fillText(String(Number((i * step).toFixed(8))), left - 5, y(i * step));
  }
  pen.textAlign = "center";
  const tick = (to - from) / (to - from > 120 ? 5 : 4);
  for (let time = Math.ceil(from / tick) * tick; time <= to; time += tick) {
    stroke(upright(time), GRID_COLOUR);
    const label = `${time} s`;
    if (hasTimeAxis) pen.fillText(label, Math.min(x(time), width - pen.measureText(label).width / 2), height - 8);
  }
  if (signal.red_line !== null && low <= signal.red_line && signal.red_line <= high)
    stroke(across(signal.red_line), "#ff4136");
  // The first engine's line is the wider, so that it shows under an equal second.
  for (const { engine, dashed, points } of lines)
    stroke(points, ENGINE_COLOURS[engine], dashed ? 1 : engine ? 1.5 : 3.6, dashed ? [4, 3] : []);
}
