// The floor for latency: the rack's bar, its labels and a line of figures, in plain TypeScript and canvas.
// It is a yardstick only, which is why it may repeat the model's first few lines.

const NAMES = [
  "AI chips",
  "Other chips",
  "Regulators",
  "Fans",
  "Supplies",
  "Wiring",
  "Backup",
  "Transformer",
  "Cooling",
];
const COLOURS = ["#00785a", "#52a38f", "#e69500", "#f1c573", "#e69500", "#7a62d0", "#a594df", "#7a62d0", "#b6a9e5"];

document.body.innerHTML = `<p></p><canvas width="860" height="230"></canvas><input type="range" name="pue" min="1" max="2" step="0.01" value="1.15">`;
const [sentence, canvas, input] = document.body.children as unknown as [
  HTMLElement,
  HTMLCanvasElement,
  HTMLInputElement,
];
const context = canvas.getContext("2d") as CanvasRenderingContext2D;

function draw(): void {
  const ends = [72, 93.6];
  for (const efficiency of [0.9, 1 / 1.03, 0.96, 0.995, 0.96, 0.99]) ends.push((ends.at(-1) ?? 0) / efficiency);
  const facility = Math.max(ends.at(-1) ?? 0, (ends[4] ?? 0) * input.valueAsNumber);
  ends.push(facility);

  context.clearRect(0, 0, canvas.width, canvas.height);
  context.font = "12px system-ui";
  ends.forEach((end, index) => {
    const start = ends[index - 1] ?? 0;
    context.fillStyle = context.strokeStyle = COLOURS[index] ?? "";
    context.fillRect(start * 4.7, 72, (end - start) * 4.7, 58);
    context.beginPath();
    context.moveTo(index * 92 + 30, 46);
    context.lineTo((start + end) * 2.35, 72);
    context.stroke();
    context.fillStyle = "#17212b";
    context.fillText(NAMES[index] ?? "", index * 92, 22);
    context.fillText(`${(end - start).toFixed(1)} kW`, index * 92, 38);
    context.fillText(String(index * 20), index * 94, 222);
  });
  [1, 4, 8].forEach((last, row) => {
    context.strokeRect(0, 140 + row * 23, (ends[last] ?? 0) * 4.7, 1);
    context.fillText(`${ends[last]?.toFixed(1)} kW`, 200, 152 + row * 23);
  });
  sentence.textContent = `Of every 100 W from the grid, ${(9360 / facility).toFixed(0)} reach the chips.`;
}

input.addEventListener("input", draw);
draw();
