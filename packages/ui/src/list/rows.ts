export function rowAround(node: Node): HTMLElement | undefined {
  const element = node instanceof Element ? node : node.parentElement;
  return element?.closest<HTMLElement>(".cc-row") ?? undefined;
}

export function indexOfRow(row: HTMLElement): number {
  return Number(row.dataset.index);
}

export function rowAt(log: HTMLElement | null, index: number): HTMLElement | undefined {
  return log?.querySelector<HTMLElement>(`.cc-row[data-index="${index}"]`) ?? undefined;
}
