/** Node's own modules, reached without an import that a bundler would try to follow. */
interface NodeModules {
  "node:worker_threads": typeof import("node:worker_threads");
  "node:crypto": typeof import("node:crypto");
  "node:os": typeof import("node:os");
}

export function nodeModule<Name extends keyof NodeModules>(name: Name) {
  return globalThis.process?.getBuiltinModule?.(name) as NodeModules[Name] | undefined;
}
