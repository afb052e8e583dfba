// Where a device has the buttons of the W3C standard gamepad. A control is a number, which saves keep: a button's
// index, or from `firstAxisControl` on, one of the four ways in which an axis or a hat can be pushed.

export const [minus, plus, hatUp, hatDown] = [0, 1, 2, 3];
export const firstAxisControl = 256;
export const axisControl = (axis: number, way: number): number => firstAxisControl + 4 * axis + way;

/** A stick that has been bound to actions, as a wheel may be, no longer aims. */
export const aimsByStick = (bindings: Record<string, number[]>): boolean =>
  !Object.values(bindings)
    .flat()
    .some((control) => control >= axisControl(0, 0) && control < axisControl(2, 0));

export const standardNames =
  "A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,D-pad up,D-pad down,D-pad left,D-pad right".split(",");

export interface Layout {
  /** The control in the place of each standard button. */
  standard: number[];
  /** Where each axis rests. Without it, the layout is only a guess. */
  rests?: number[];
}

const buttons = (count: number): number[] => [...Array(count).keys()];

const standardPad: Layout = { standard: buttons(16), rests: [0, 0, 0, 0] };

/** As Linux's driver shows one, to a browser that does not know it. */
const rawXboxPad: Layout = {
  standard: [
    ...[...buttons(6), axisControl(2, plus), axisControl(5, plus), 6, 7, 9, 10],
    ...[axisControl(7, minus), axisControl(7, plus), axisControl(6, minus), axisControl(6, plus)],
  ],
  rests: [0, 0, -1, 0, 0, -1, 0, 0],
};

/** Most USB pads number their buttons much as the standard does, and browsers put their hat on axis 9. */
const unknownDevice: Layout = {
  standard: [...buttons(12), ...[hatUp, hatDown, minus, plus].map((way) => axisControl(9, way))],
};

export function layoutOf({ mapping, id, axes, buttons }: Gamepad): Layout {
  if (mapping === "standard") return standardPad;
  const likeXbox = buttons.length === 11 || /x-?box|xinput|045e/i.test(id);
  return axes.length === 8 && likeXbox ? rawXboxPad : unknownDevice;
}

export function controlName({ standard, rests }: Layout, control: number): string {
  const printed = rests && standardNames[standard.indexOf(control)];
  if (printed) return printed;
  if (control < firstAxisControl) return `Button ${control + 1}`;
  const [axis, way] = [(control - firstAxisControl) >> 2, control % 4];
  return `Axis ${axis + 1}${["-", "+", " up", " down"][way]}`;
}
