/** Works something out once for each object. Neither the object nor the result may be changed afterwards. */
export function oncePer<Key extends object, Value extends object | string | boolean>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}
