import type { Role, Table } from "../table";

/** A file, or a sheet, that has been given a role. */
export interface Source {
  readonly role: Role;
  readonly name: string;
  /** If false, the role is a guess from a vague name, and the file is skipped when its columns do not fit. */
  readonly certain: boolean;
  /** One table, or the sheets among which one should fit. */
  open(): Promise<Table[]>;
}

/** A published data set's arrangement of files. */
export interface Layout {
  readonly name: string;
  readonly sources: readonly Source[];
}
