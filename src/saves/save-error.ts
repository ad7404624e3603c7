export type SaveFault = 'foreign' | 'newer' | 'truncated' | 'altered' | 'invalid' | 'plugins'

/** Why a save or a record was refused. */
export class SaveError extends Error {
  override readonly name: string = 'SaveError'
  /**
   * `foreign`: it is no such file. `newer`: its format is later, or it has an unknown column. `truncated`: it is shorter than it says.
   * `altered`: it is longer, its checksum fails, or it was copied as text. `invalid`: its checksum holds, but no battle could have written it.
   * `plugins`: one that it names was not given, or not in that version.
   */
  readonly fault: SaveFault

  constructor(fault: SaveFault, message: string) {
    super(message)
    this.fault = fault
  }
}
