/** Input past one of these is refused. Each is well above real use. */
export const LIMITS = {
  /** Characters in an id or an attribute. */
  idLength: 2048,
  /** Users, and likewise items and attributes. */
  ids: 10_000_000,
  /** Rows of one kind. */
  rows: 250_000_000,
  /** Fields of a catalogue. */
  fields: 1000,
  /** Fields, operators and alternatives in one `where`, at any depth. The values of `$in` and `$nin` do not count. */
  conditions: 200,
  /** Columns in a header. */
  columns: 16_384,
  /** Cells in a workbook or in one row group of a Parquet file, empty ones included. */
  cells: 60_000_000,
  /** Characters in one row of a text file. */
  lineLength: 4 * 2 ** 20,
  /** Bytes in a file that is read as a stream, before or after unpacking. */
  streamedBytes: 16 * 2 ** 30,
  /** Bytes in a workbook or a Parquet row group, which are held whole, before or after unpacking. */
  wholeBytes: 400 * 2 ** 20,
  /** Bytes in a JSON file that is one document, and not JSON Lines. */
  jsonBytes: 100 * 2 ** 20,
  /** Different keys in the rows of a JSON file. */
  jsonKeys: 1000,
  /** Arrays and objects inside one another in a JSON document. */
  jsonDepth: 100,
  /** How many times larger a packed file may become. */
  unpackRatio: 200,
} as const;
