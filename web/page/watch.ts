// Drawing a part of the page again when what it depends on has changed.

const watchers: (() => void)[] = [];

/** Calls `draw` now, and whenever one of the values that it depends on is another. */
export function watch(dependencies: () => unknown[], draw: () => void): void {
  let drawn: unknown[] | null = null;
  const check = (): void => {
    const values = dependencies();
    const isSame = (value: unknown, index: number): boolean => value === drawn?.[index];
    if (drawn?.length === values.length && values.every(isSame)) return;
    drawn = values;
    draw();
  };
  watchers.push(check);
  check();
}

export function redraw(): void {
  for (const check of watchers) check();
}
