/** Whether a part of a route's picture is left out over the mover, which so keeps its colour. */
export function sparesMover({ part }: { readonly part: string }): boolean {
  return part === 'band' || part === 'reachable' || part === 'branches';
}
