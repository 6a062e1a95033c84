const arrows: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The direction of an arrow key. With Alt or Meta, the key is the browser's. */
export function arrowOf({ key, altKey, metaKey }: KeyboardEvent): [right: number, down: number] | undefined {
  return altKey || metaKey ? undefined : arrows[key];
}

/** The nearest button in a direction. Past the end of a row, left and right go on in reading order. */
export function neighbour(from: HTMLElement, buttons: HTMLElement[], right: number, down: number) {
  const origin = centre(from);
  const all = buttons.map((button) => ({ button, ...centre(button) }));
  const ahead = all.flatMap(({ button, x, y }) => {
    const along = (x - origin.x) * right + (y - origin.y) * down;
    const across = Math.abs((x - origin.x) * down + (y - origin.y) * right);
    const inLine = down !== 0 || across < 4;
    return along > 4 && inLine ? [{ button, cost: 3 * along + across }] : [];
  });
  const [nearest] = ahead.sort((a, b) => a.cost - b.cost);
  const inOrder = all.sort((a, b) => (Math.abs(a.y - b.y) < 4 ? a.x - b.x : a.y - b.y)).map(({ button }) => button);
  return nearest?.button ?? inOrder.at((inOrder.indexOf(from) + right) % inOrder.length);
}

function centre(element: Element): { x: number; y: number } {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
