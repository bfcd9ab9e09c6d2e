// A browser clicks a frame or two after a finger lifts, and not at all if the other thumb is down
// already. On a board, a touch therefore shows as it lands and clicks as it lifts.

/** A touch that turns into a scroll or a pinch is cancelled, and never lifts. */
const pressed = new Map<number, Element>();
let hasClicked = false;

function onPointerDown({ pointerType, pointerId, target }: PointerEvent): void {
  hasClicked = false;
  const control = (target as Element).closest("button:enabled, [data-stage]");
  if (pointerType !== "touch" || !control) return;
  pressed.set(pointerId, control);
  control.toggleAttribute("data-pressed", true);
}

function release({ pointerId }: PointerEvent): Element | undefined {
  const control = pressed.get(pointerId);
  pressed.delete(pointerId);
  control?.toggleAttribute("data-pressed", false);
  return control;
}

function onPointerUp(event: PointerEvent): void {
  const { clientX, clientY } = event;
  const under = document.elementFromPoint(clientX, clientY);
  const control = release(event);
  if (!control?.contains(under)) return;
  hasClicked = true;
  control.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
}

/** Keeps the browser from clicking a second time. */
function onTouchEnd(event: TouchEvent): void {
  if (hasClicked && event.cancelable) event.preventDefault();
}

export const promptTouches = { onPointerDown, onPointerUp, onPointerCancel: release, onTouchEnd };
