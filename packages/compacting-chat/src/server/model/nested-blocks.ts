type Fields = Record<string, unknown>;

/** The fields in which blocks hold other blocks. A tool's `input` is the model's own, and is not one. */
const HOLDERS = ["content", "source", "tool_references"];

/** A block, and every block and source inside it. The browser wrote it, so it may be anything. */
export function objectsIn(value: unknown): Fields[] {
  if (Array.isArray(value)) return value.flatMap(objectsIn);
  if (!isObject(value)) return [];
  return [value, ...HOLDERS.flatMap((field) => objectsIn(value[field]))];
}

/** Applies `change` to the same objects, innermost first. Whatever stays the same is not copied. */
export function mapObjects<Value>(value: Value, change: (object: Fields) => Fields): Value {
  if (Array.isArray(value)) {
    const items = value.map((item: unknown) => mapObjects(item, change));
    return (items.every((item, index) => item === value[index]) ? value : items) as Value;
  }
  if (!isObject(value)) return value;
  let object: Fields = value;
  for (const field of HOLDERS) {
    const held = mapObjects(value[field], change);
    if (held !== value[field]) object = { ...object, [field]: held };
  }
  return change(object) as Value;
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}
