import type { Scenario } from '../../../src/index.ts'
import type { Armies, MatchupTable, TablePage } from '../analysis/matchup-table.ts'
import { positionKey } from '../meter/source.ts'
import { sameKeys } from '../state/remember.ts'
import type { Sandbox } from '../state/sandbox.ts'
import type { Crew } from '../workers/crew.ts'
import { Latest } from '../workers/latest.ts'

export type Ground = 'open' | 'board'

/** A table, and what it was worked out from. */
export interface Shown {
  readonly table: MatchupTable
  readonly scenario: Scenario
  readonly ground: Ground
  readonly attackers: TablePage['attackers']
}

/** The table of the document, which a worker brings up to date whenever it is looked at. */
export class Matchups {
  ground: Ground = 'open'
  page: TablePage = { attackers: 'player', down: 0, across: 0 }
  shown: Shown | null = null
  readonly task: Latest
  private readonly sandbox: Sandbox
  private readonly crew: Crew
  private keys: readonly unknown[] = []

  constructor(sandbox: Sandbox, crew: Crew) {
    this.sandbox = sandbox
    this.crew = crew
    this.task = new Latest(() => sandbox.redraw())
  }

  /** A table under way is finished first, so that one comes now and then while a slider is dragged. */
  follow(): void {
    const { sandbox, ground, page } = this
    const { document, scenario, battle, match } = sandbox
    const viewer = ground === 'board' && match.viewer
    const keys = [document, viewer, ground, page, scenario, viewer && battle, viewer && positionKey(sandbox)]
    if (document !== this.keys[0] || viewer !== this.keys[1]) {
      this.task.stop()
      this.shown = null
    }
    if (this.task.isRunning || sameKeys(keys, this.keys)) return
    this.keys = keys
    const armies: Armies = viewer ? { save: battle.save(), viewer } : { scenario }
    void this.task.start(async (signal) => {
      const table = await this.crew.run((jobs) => jobs.matchups(armies, page), signal)
      this.shown = { table, scenario, ground, attackers: page.attackers }
    })
  }
}
