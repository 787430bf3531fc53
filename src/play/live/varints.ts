// Lists of whole numbers as bytes. A small number takes one byte, and a run of zeros two.

const MORE = 128;

export function toBytes(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  function write(value: number): void {
    let rest = value;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) bytes.push((rest % MORE) + MORE);
    bytes.push(rest);
  }
  for (let at = 0; at < numbers.length; ) {
    const value = numbers[at++] ?? 0;
    write(value < 0 ? -2 * value - 1 : 2 * value);
    if (value !== 0) continue;
    const first = at;
    while (numbers[at] === 0 && at - first < MORE - 1) at++;
    write(at - first);
  }
  return Uint8Array.from(bytes);
}

export function fromBytes(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < bytes.length; ) {
    let value = 0;
    for (let [scale, byte] = [1, MORE]; byte >= MORE; scale *= MORE) {
      byte = bytes[at++] ?? 0;
      value += (byte % MORE) * scale;
    }
    numbers.push(value % 2 === 1 ? -(value + 1) / 2 : value / 2);
    if (value === 0) for (let more = bytes[at++] ?? 0; more > 0; more--) numbers.push(0);
  }
  return numbers;
}

/** For one connection, which loses nothing: each list travels as its difference from the one before. */
export function createDeltaEncoder(): (numbers: readonly number[]) => Uint8Array {
  let last: readonly number[] = [];
  return (numbers) => {
    const differences = numbers.map((value, at) => value - (last[at] ?? 0));
    last = numbers;
    return toBytes(differences);
  };
}

export function createDeltaDecoder(): (bytes: Uint8Array) => number[] {
  let last: number[] = [];
  return (bytes) => {
    last = fromBytes(bytes).map((difference, at) => difference + (last[at] ?? 0));
    return last;
  };
}
