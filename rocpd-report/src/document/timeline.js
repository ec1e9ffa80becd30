// Draws each GPU's work on a canvas, and lets the reader zoom into it. Times are nanoseconds.
"use strict";
const AXIS_HEIGHT = 22;
const SHORTEST_VIEW = 100;

function timeText(time, precision = Math.abs(time) / 100) {
  const units = [[1e9, "s"], [1e6, "ms"], [1e3, "µs"]];
  const [scale, unit] = units.find(([scale]) => Math.abs(time) >= scale) ?? [1, "ns"];
  const digits = time === 0 ? 0 : Math.ceil(Math.log10(scale / Math.max(precision, 1)));
  return `${(time / scale).toFixed(Math.max(digits, 0))} ${unit}`;
}

function unpackSlices(numbers, names) {
  const slices = [];
  for (let at = 0, start = 0; at < numbers.length; at += 5) {
    const [wait, duration, name, count, percent] = numbers.slice(at, at + 5);
    start += wait;
    slices.push({ start, end: start + duration, name: names[name], count, percent });
  }
  return slices;
}

class Timeline {
  constructor(figure) {
    const { names, gpus } = JSON.parse(figure.querySelector("script").textContent);
    const colours = [...figure.querySelectorAll(".key i")].map((key) => key.style.background);
    this.figure = figure;
    this.canvas = figure.querySelector("canvas");
    this.gpus = gpus.map(({ label, lanes }) => ({
      label,
      lanes: lanes
        .map((numbers, lane) => ({ colour: colours[lane], slices: unpackSlices(numbers, names) }))
        .filter((lane) => lane.slices.length > 0),
    }));
    this.lanes = this.gpus.flatMap((gpu) => gpu.lanes);
    this.laneHeight = Math.max(2, Math.min(24, Math.floor(640 / this.lanes.length)));
    this.height = AXIS_HEIGHT;
    for (const gpu of this.gpus) {
      for (const lane of gpu.lanes) {
        lane.top = this.height;
        this.height += this.laneHeight;
      }
      this.height += Math.floor(this.laneHeight / 3);
    }
    this.length = this.lanes.flatMap((lane) => lane.slices).reduce((end, it) => Math.max(end, it.end), SHORTEST_VIEW);
    this.listen();
    this.show(0, this.length);
  }

  show(from, to) {
    const width = Math.min(Math.max(to - from, SHORTEST_VIEW), this.length);
    this.from = Math.min(Math.max(from, 0), this.length - width);
    this.to = this.from + width;
    const [start, end] = [this.from, this.to].map((time) => timeText(time, width / 100));
    this.figure.querySelector(".range").textContent = `${start} to ${end} (${timeText(width)})`;
    this.draw();
  }

  zoom(factor, centre = (this.from + this.to) / 2) {
    this.show(centre - (centre - this.from) * factor, centre + (this.to - centre) * factor);
  }

  move(time) {
    this.show(this.from + time, this.to + time);
  }

  xOf(time) {
    return this.left + ((time - this.from) / (this.to - this.from)) * (this.width - this.left);
  }

  timeAt(x) {
    return this.from + ((x - this.left) / (this.width - this.left)) * (this.to - this.from);
  }

  draw() {
    const { canvas } = this;
    const style = getComputedStyle(canvas);
    const ratio = Math.min(devicePixelRatio, 16000 / this.height);
    this.width = canvas.clientWidth;
    canvas.style.height = `${this.height}px`;
    [canvas.width, canvas.height] = [this.width * ratio, this.height * ratio];
    const pen = canvas.getContext("2d");
    pen.scale(ratio, ratio);
    pen.font = "12px system-ui, sans-serif";
    pen.textBaseline = "middle";
    this.left = 10 + Math.max(...this.gpus.map((gpu) => pen.measureText(gpu.label).width));

    this.drawAxis(pen, style);
    pen.fillStyle = style.getPropertyValue("--ink");
    let free = 0;
    for (const { label, lanes } of this.gpus) {
      const middle = (lanes[0].top + lanes.at(-1).top + this.laneHeight) / 2;
      if (middle < free) continue;
      pen.fillText(label, 0, middle);
      free = middle + 14;
    }
    for (const lane of this.lanes) this.drawLane(pen, lane);
    if (this.drag?.isSelecting) {
      pen.fillStyle = "#8884";
      pen.fillRect(this.drag.from, 0, this.drag.to - this.drag.from, this.height);
    }
  }

  drawAxis(pen, style) {
    const rough = ((this.to - this.from) * 110) / Math.max(this.width - this.left, 110);
    const decade = 10 ** Math.floor(Math.log10(rough));
    const step = decade * [1, 2, 5, 10].find((factor) => decade * factor >= rough);
    for (let count = Math.ceil(this.from / step); count * step <= this.to; count++) {
      const [x, text] = [this.xOf(count * step), timeText(count * step, step)];
      pen.fillStyle = style.getPropertyValue("--rule");
      pen.fillRect(x, 4, 1, this.height);
      pen.fillStyle = style.getPropertyValue("--faint");
      if (x + 4 + pen.measureText(text).width < this.width) pen.fillText(text, x + 4, 10);
    }
  }

  drawLane(pen, { colour, slices, top }) {
    const height = Math.max(this.laneHeight - 2, 1.5);
    for (const slice of slices) {
      if (slice.end < this.from || slice.start > this.to) continue;
      const left = Math.max(this.xOf(slice.start), this.left);
      const width = Math.min(this.xOf(slice.end), this.width) - left;
      pen.globalAlpha = slice.count > 1 ? 0.3 + 0.007 * slice.percent : 1;
      pen.fillStyle = colour;
      // A wide slice ends a pixel early, so that its neighbour stands apart.
      pen.fillRect(left, top, width > 6 ? width - 1 : Math.max(width, 0.7), height);
      pen.globalAlpha = 1;
      if (width > 40 && height >= 14 && slice.count === 1) {
        pen.fillStyle = "#000";
        pen.fillText(slice.name.slice(0, (width - 8) / 7), left + 4, top + height / 2, width - 8);
      }
    }
  }

  describe(x, y) {
    const lane = this.lanes.find(({ top }) => top <= y && y < top + this.laneHeight);
    const slice = lane?.slices.findLast((it) => this.xOf(it.start) - 1 <= x && x <= this.xOf(it.end) + 1);
    if (!slice) return;
    const { label } = this.gpus.find((gpu) => gpu.lanes.includes(lane));
    const duration = slice.end - slice.start;
    const pieces = slice.count > 1 ? `${slice.count} pieces fill ${slice.percent}%, and the longest is ` : "";
    this.figure.querySelector(".detail").textContent =
      `${label}, ${timeText(duration)} from ${timeText(slice.start, duration / 10)}: ${pieces}${slice.name}`;
  }

  listen() {
    const { canvas, figure } = this;
    figure.querySelector(".zoom-in").onclick = () => this.zoom(0.5);
    figure.querySelector(".zoom-out").onclick = () => this.zoom(2);
    figure.querySelector(".reset").onclick = canvas.ondblclick = () => this.show(0, this.length);
    canvas.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoom(event.deltaY > 0 ? 1.25 : 0.8, this.timeAt(event.offsetX));
    };
    canvas.onkeydown = (event) => {
      const share = { ArrowLeft: -0.2, ArrowRight: 0.2 }[event.key];
      if (share) this.move(share * (this.to - this.from));
    };
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.drag = { from: event.offsetX, to: event.offsetX, isSelecting: !event.shiftKey };
      this.describe(event.offsetX, event.offsetY);
    };
    canvas.onpointermove = ({ offsetX, offsetY }) => {
      if (!this.drag) return this.describe(offsetX, offsetY);
      const shift = this.drag.isSelecting ? 0 : this.timeAt(this.drag.to) - this.timeAt(offsetX);
      this.drag.to = offsetX;
      this.move(shift);
    };
    canvas.onpointerup = canvas.onpointercancel = () => {
      const { from, to, isSelecting } = this.drag ?? {};
      this.drag = null;
      if (!isSelecting || Math.abs(to - from) < 4) return this.draw();
      this.show(this.timeAt(Math.min(from, to)), this.timeAt(Math.max(from, to)));
    };
    addEventListener("resize", () => this.draw());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
  }
}

for (const figure of document.querySelectorAll(".timeline")) new Timeline(figure);
