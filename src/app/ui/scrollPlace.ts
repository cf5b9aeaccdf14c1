/**
 * Where an element is scrolled to. Blocks that are laid out only when seen have guessed heights
 * until then, so they are marked `data-anchor`, and the first one in view is what counts.
 */
export interface ScrollPlace {
  top: number;
  anchor?: { at: number; offset: number };
}

const anchorsIn = (element: HTMLElement): Element[] => [
  ...element.querySelectorAll("[data-anchor]"),
];

const offsetOf = (anchor: Element, element: HTMLElement): number =>
  anchor.getBoundingClientRect().top - element.getBoundingClientRect().top;

export function scrollPlaceOf(element: HTMLElement): ScrollPlace {
  const top = element.scrollTop;
  const anchors = top > 0 ? anchorsIn(element) : [];
  const at = anchors.findIndex((one) => offsetOf(one, element) + one.clientHeight > 0);
  return { top, anchor: anchors[at] && { at, offset: offsetOf(anchors[at], element) } };
}

/** How long a page may take to grow back to its height, as its lazy parts arrive. */
const PATIENCE_MS = 4000;
/** An anchor's neighbours get their real heights a frame or two after they come into view. */
const STEADY_FRAMES = 5;
const USER_MOVES = ["wheel", "pointerdown", "keydown"];

/** Scrolls as soon as the content is tall enough, unless the user moves first. Gives a way to stop. */
export function scrollWhenAble(element: HTMLElement, { top, anchor }: ScrollPlace): () => void {
  const deadline = performance.now() + PATIENCE_MS;
  let [frame, steady] = [0, 0];
  const stop = (): void => {
    cancelAnimationFrame(frame);
    for (const move of USER_MOVES) window.removeEventListener(move, stop);
  };
  const attempt = (): void => {
    const found = anchor && anchorsIn(element)[anchor.at];
    const wanted = found ? element.scrollTop + offsetOf(found, element) - anchor.offset : top;
    const wasThere = Math.abs(element.scrollTop - wanted) < 1;
    element.scrollTop = wanted;
    steady = found && wasThere ? steady + 1 : 0;
    const isThere = anchor ? steady >= STEADY_FRAMES : Math.abs(element.scrollTop - top) < 1;
    if (isThere || performance.now() > deadline) stop();
    else frame = requestAnimationFrame(attempt);
  };
  for (const move of USER_MOVES) window.addEventListener(move, stop, { passive: true });
  attempt();
  return stop;
}
