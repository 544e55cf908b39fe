declare module "fs-native-extensions" {
  /** Takes an exclusive lock on an open file, unless someone else has one. */
  export function tryLock(descriptor: number): boolean;
}
