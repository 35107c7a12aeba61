// A pad for drawing strokes, by pointer or by keyboard, over whatever the canvas already holds.

import { html, useContext, useRef, useState } from "../lib/html.js";
import { capital } from "../lib/words.js";
import { SIDE, Strokes } from "../widgets/canvas.js";
import { asList } from "./answers.js";
import { Fieldset } from "./wording.js";
import { Surroundings } from "./surroundings.js";

const WIDTHS = { Fine: 4, Medium: 10, Broad: 28 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 25;
const LEAST_MOVE = 4;

const onCanvas = (value) => Math.max(0, Math.min(SIDE, Math.round(value)));

function pointOf(event) {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  const shares = [(event.clientX - left) / width, (event.clientY - top) / height];
  return shares.map((share) => onCanvas(share * SIDE));
}

export function Sketch({ field, path, draft, onChange }) {
  const { beneath = [], sendsStrokes } = useContext(Surroundings);
  const [pen, setPen] = useState({ ink: field.inks[0], width: WIDTHS.Medium });
  const [nib, setNib] = useState([SIDE / 2, SIDE / 2]);
  const line = useRef(null);
  const finger = useRef(null);
  const strokes = asList(draft);
  const isFull = strokes.length >= field.most;

  function press(point) {
    if (!isFull) line.current = [point];
    setNib([...point]);
  }
  function move(point) {
    const last = line.current?.at(-1);
    if (last && Math.hypot(point[0] - last[0], point[1] - last[1]) >= LEAST_MOVE) {
      line.current.push(point);
      if (line.current.length === field.mostPoints) {
        lift();
        if (strokes.length + 1 < field.most) line.current = [point];
      }
    }
    setNib(point);
  }
  function lift() {
    if (line.current) onChange([...strokes, { points: line.current, ...pen }]);
    line.current = null;
  }
  function onKeyDown(event) {
    const arrow = ARROWS[event.key];
    if (arrow) move(nib.map((value, axis) => onCanvas(value + arrow[axis] * KEY_STEP)));
    else if (event.key !== " ") return;
    else if (line.current) lift();
    else {
      finger.current = null;
      press(nib);
    }
    event.preventDefault();
  }
  /** The first finger down is the pen. Any other, or a resting palm, does nothing. */
  const ifPen = (act) => (event) =>
    event.pointerId === finger.current && line.current && act(event);
  function onPointerDown(event) {
    if (line.current && finger.current !== null) return;
    finger.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    press(pointOf(event));
  }
  const tool = (part, value) => ({
    type: "radio",
    name: `${path}.${part}`,
    value,
    checked: pen[part] === value,
    onChange: () => setPen({ ...pen, [part]: value }),
  });

  return html`
    <${Fieldset}
      field=${{ ...field, isQuiet: true }}
      hint=${isFull && "Send these before you draw more."}
    >
      <div
        class="sketch"
        data-name=${path}
        tabindex="0"
        role="application"
        aria-label="Drawing pad. Arrow keys move the pen. Space puts it down and lifts it."
        onPointerDown=${onPointerDown}
        onPointerMove=${ifPen((event) => move(pointOf(event)))}
        onPointerUp=${ifPen(lift)}
        onPointerCancel=${ifPen(lift)}
        onKeyDown=${onKeyDown}
      >
        <svg class="drawing" viewBox="0 0 ${SIDE} ${SIDE}" aria-hidden="true">
          <${Strokes} strokes=${beneath} />
          <${Strokes}
            strokes=${line.current ? [...strokes, { points: line.current, ...pen }] : strokes}
          />
          <circle class="nib" cx=${nib[0]} cy=${nib[1]} r="14" />
        </svg>
      </div>
      <div class="options">
        ${field.inks.map(
          (ink) =>
            html`<label class="swatch" data-ink=${ink}>
              <input aria-label="${capital(ink)} ink" ...${tool("ink", ink)} />
            </label>`,
        )}
      </div>
      <div class="options">
        ${Object.entries(WIDTHS).map(
          ([name, width]) =>
            html`<label class="option"><input ...${tool("width", width)} />${name}</label>`,
        )}
        ${
          !sendsStrokes &&
          html`<button
            type="button"
            disabled=${!strokes.length}
            onClick=${() => onChange(strokes.slice(0, -1))}
          >
            Undo
          </button>`
        }
      </div>
    <//>
  `;
}
