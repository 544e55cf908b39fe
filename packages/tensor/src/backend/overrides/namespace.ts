// TensorFlow.js keeps its engine, flags and registries on the global object, where all its copies share them.
// This copy keeps them here.
const namespace = {};
const singletons = new Map<string, unknown>();

export function getGlobalNamespace(): object {
  return namespace;
}

export function getGlobal<Value>(key: string, create: () => Value): Value {
  if (!singletons.has(key)) singletons.set(key, create());
  return singletons.get(key) as Value;
}
