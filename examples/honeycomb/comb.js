// Draws players as the cells of a honeycomb.

/** Children that are strings stay text. */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const STEPS = [
  [-0.5, 1],
  [-1, 0],
  [-0.5, -1],
  [0.5, -1],
  [1, 0],
  [0.5, 1],
];
const ROW_HEIGHT = 0.866;
const CELL_HEIGHT = 1.155;

/** The centres of that many cells, from the middle outwards, in widths of a cell. */
function spiral(count) {
  const places = [[0, 0]];
  for (let ring = 1; places.length < count; ring++) {
    let [x, row] = [ring, 0];
    for (const [dx, dRow] of STEPS)
      for (let step = 0; step < ring; step++) {
        places.push([x, row * ROW_HEIGHT]);
        [x, row] = [x + dx, row + dRow];
      }
  }
  return places.slice(0, count);
}

export function cell(name) {
  const label = element("bdi", "", name);
  label.style.fontSize = `${Math.min(0.3, Math.max(0.15, 1.35 / name.length))}em`;
  return element("span", "cell", label);
}

/** A cell is 1 em wide. The cells appear one by one, from `delay` seconds on. */
export function comb(names, delay) {
  const places = spiral(names.length);
  const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const cells = places.map(([x, y], at) => {
    const made = cell(names[at]);
    made.style.cssText = `left: ${x - left}em; top: ${y - top}em; animation-delay: ${delay + (0.5 * at) / names.length}s`;
    return made;
  });
  const box = element("div", "comb", ...cells);
  box.style.cssText = `width: ${Math.max(...xs) - left + 1}em; height: ${Math.max(...ys) - top + CELL_HEIGHT}em`;
  return box;
}
