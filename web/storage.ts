// Where lessons keep their progress.

export interface Store {
  get(key: string): string | undefined;
  /** Returns whether the value will survive a reload. */
  set(key: string, value: string): boolean;
}

/** Storage throws in a sandboxed frame, or when full; values then last as long as the page. */
const unsaved = new Map<string, string>();

export const localStore: Store = {
  get(key) {
    try {
      return unsaved.get(key) ?? localStorage.getItem(`wattstack/${key}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(`wattstack/${key}`, value);
      unsaved.delete(key);
      return true;
    } catch {
      unsaved.set(key, value);
      return false;
    }
  },
};
