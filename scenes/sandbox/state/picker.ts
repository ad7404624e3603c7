import type { Coordinates, Scenario, UnitSpec } from '../../../src/index.ts'
import { sameCell } from './cells.ts'

/** What the user has been asked to point at. */
export interface Pick {
  readonly kind: 'cell' | 'cells' | 'unit'
  readonly prompt: string
  readonly cells: readonly Coordinates[]
}

interface Asker {
  readonly scenario: Scenario
  setEditing(isEditing: boolean): void
  tell(text: string): void
  redraw(): void
}

/** One who starts there, or else one who arrives there. */
export function unitAt({ units }: Scenario, at: Coordinates): UnitSpec | undefined {
  const there = units.filter((unit) => sameCell(unit.at, at))
  return there.find((unit) => !unit.arrives) ?? there[0]
}

/** Asks the user to point at the map, in the editor. Each answer is null if they back out, or are asked something else. */
export class Picker {
  asked: Pick | null = null
  private readonly sandbox: Asker
  private answer: (cells: readonly Coordinates[] | null) => void = () => {}

  constructor(sandbox: Asker) {
    this.sandbox = sandbox
  }

  async cell(prompt: string): Promise<Coordinates | null> {
    return (await this.ask({ kind: 'cell', prompt, cells: [] }))?.[0] ?? null
  }

  /** The user adds to those `chosen` and takes from them, until they say that they are done. */
  cells(prompt: string, chosen: readonly Coordinates[] = []): Promise<readonly Coordinates[] | null> {
    return this.ask({ kind: 'cells', prompt, cells: chosen })
  }

  /** Gives the unit's id. */
  async unit(prompt: string): Promise<string | null> {
    const at = (await this.ask({ kind: 'unit', prompt, cells: [] }))?.[0]
    return (at && unitAt(this.sandbox.scenario, at)?.id) ?? null
  }

  has(at: Coordinates): boolean {
    return this.asked?.cells.some((cell) => sameCell(cell, at)) ?? false
  }

  point(at: Coordinates, isChosen: boolean = true): void {
    const { asked, sandbox } = this
    if (asked?.kind === 'cells') {
      const others = asked.cells.filter((cell) => !sameCell(cell, at))
      if (isChosen !== this.has(at)) this.asked = { ...asked, cells: isChosen ? [...others, at] : others }
      sandbox.redraw()
    } else if (asked?.kind === 'unit' && !unitAt(sandbox.scenario, at)) sandbox.tell('Nobody is there.')
    else this.end([at])
  }

  finish(): void {
    this.end(this.asked?.cells ?? null)
  }

  cancel(): void {
    this.end(null)
  }

  private ask(pick: Pick): Promise<readonly Coordinates[] | null> {
    this.cancel()
    this.asked = pick
    this.sandbox.setEditing(true)
    return new Promise((resolve) => {
      this.answer = resolve
    })
  }

  private end(cells: readonly Coordinates[] | null): void {
    if (!this.asked) return
    this.asked = null
    this.answer(cells)
    this.sandbox.redraw()
  }
}
