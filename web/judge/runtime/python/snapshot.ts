// Puts JavaScript's objects back as they once were, in place.

const isBytes = (object: object): object is Int8Array | Uint8Array => ArrayBuffer.isView(object);

function restorerOf(object: object): () => void {
  if (isBytes(object)) {
    const bytes = object.slice();
    return () => object.set(bytes);
  }
  const [properties, keys, prototype] = [{ ...object }, Object.keys(object), Object.getPrototypeOf(object)];
  return () => {
    const current = Object.keys(object);
    // All of them, so that their order comes back too.
    if (current.some((key, index) => key !== keys[index]))
      for (const key of current) Reflect.deleteProperty(object, key);
    Object.assign(Object.setPrototypeOf(object, prototype), properties);
  };
}

/** Gives a function that restores every object that can now be reached from `root`. */
export function snapshotOf(root: object): () => void {
  const objects = new Set([root]);
  for (const object of objects) {
    if (isBytes(object)) continue;
    for (const value of Object.values(object)) if (value && typeof value === 'object') objects.add(value);
  }
  const restorers = Array.from(objects, restorerOf);
  return () => {
    for (const restore of restorers) restore();
  };
}
