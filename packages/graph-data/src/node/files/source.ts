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

/** A table that was found, and perhaps has a role. */
export interface Candidate extends Pick<Source, "name" | "open">, Partial<Pick<Source, "role" | "certain">> {
  /** An option gave it its role. */
  readonly stated?: boolean;
  /** The part of its name that may tell its role. */
  readonly stem: string;
  /** It lies in a folder of its own, and gives way to a file with the same role. */
  readonly nested?: boolean;
}
