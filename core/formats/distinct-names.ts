/** Numbers the repeats among some names: `coin`, `coin-2`, `coin-3`. An empty name stays empty. */
export class DistinctNames {
  private readonly reserved: ReadonlySet<string>;
  private readonly lastNumber = new Map<string, number>();

  /** Knowing all the names first lets a real `coin-2` keep its own. */
  constructor(names: Iterable<string>) {
    this.reserved = new Set(names);
  }

  next(name: string): string {
    let number = this.lastNumber.get(name);
    if (number === undefined || name === '') {
      this.lastNumber.set(name, 1);
      return name;
    }
    do number++;
    while (this.reserved.has(`${name}-${number}`));
    this.lastNumber.set(name, number);
    return `${name}-${number}`;
  }
}
