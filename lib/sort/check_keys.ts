type Column = Float64ArrayConstructor | Uint32ArrayConstructor | Uint8ArrayConstructor;

/** Plain JavaScript may hand a sort anything. Any list whose keys would fit the column will do. */
export function checkKeys(keys: unknown, column: Column): void {
  if (keys instanceof column) return;
  const isList = Array.isArray(keys) || ArrayBuffer.isView(keys) && "length" in keys;
  if (!isList) throw new TypeError(`Cannot sort: found ${shown(keys)}, wanted a ${column.name}`);
  const [list, cell] = [keys as ArrayLike<unknown>, new column(1)];
  for (let at = 0; at < list.length; at++) {
    const key = list[at];
    if (typeof key === "number") cell[0] = key;
    if (cell[0] === key) continue;
    throw new RangeError(
      `Cannot sort: found ${shown(key)} at index ${at}, wanted a key that a ${column.name} holds`,
    );
  }
}

function shown(value: unknown): string {
  const isPlain = typeof value === "number" || value === undefined || value === null;
  return isPlain ? `${value}` : `a value of type ${typeof value}`;
}
