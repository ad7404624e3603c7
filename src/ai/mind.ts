import { Intent } from '../../components/intent.ts'
import { IdList } from '../../components/scratch.ts'
import type { World } from '../../components/world.ts'
import { FlowFields } from './navigation/flow-fields.ts'
import { Presence } from './navigation/presence.ts'

export enum Style {
  Aggressive,
  Idle,
}

/** The AI's caches and working memory for one battle. All of it follows from saved state, so none of it is saved. */
export class Mind {
  readonly fields: FlowFields
  readonly presence: Presence
  readonly intent: Intent = new Intent()
  readonly foes: IdList = new IdList()
  readonly style: Uint8Array
  private scenario: World['scenario'] | null = null

  constructor(world: World) {
    this.fields = new FlowFields(world)
    this.presence = new Presence(world)
    this.style = new Uint8Array(world.roster.count + 1)
  }

  /** Reads the units' styles again after a live change. */
  follow({ scenario }: World): void {
    if (scenario === this.scenario) return
    this.scenario = scenario
    scenario.units.forEach(({ ai }, index) => {
      this.style[index + 1] = ai === 'idle' ? Style.Idle : Style.Aggressive
    })
  }
}
