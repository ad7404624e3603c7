import { IdList } from '../../components/scratch/scratch.ts'
import { Intent } from '../../components/state/intent.ts'
import type { World } from '../../components/world.ts'
import { Chores } from './chapter/chores.ts'
import { FlowFields } from './navigation/flow-fields.ts'
import { PhasePicture } from './navigation/phase-picture.ts'
import { Presence } from './navigation/presence.ts'
import { SlowPatches } from './navigation/slow-patches.ts'
import { Outlook } from './tactics/outlook.ts'
import { assignKit, assignRoles } from './worth/roles.ts'

/** The AI's caches and working memory for one battle. All of it follows from saved state, so none of it is saved. */
export class Mind {
  readonly fields: FlowFields
  readonly presence: Presence
  readonly slowPatches: SlowPatches = new SlowPatches()
  readonly intent: Intent = new Intent()
  readonly foes: IdList = new IdList()
  /** `Role` bits, by unit. */
  readonly roles: Uint16Array
  readonly outlook: Outlook
  /** Null in a battle without events or locks. */
  readonly chores: Chores | null
  private scenario: World['scenario'] | null = null
  private revision: number = -1

  constructor(world: World) {
    const picture = new PhasePicture(world)
    this.fields = new FlowFields(world, picture)
    this.presence = new Presence(world, picture)
    this.roles = new Uint16Array(world.roster.count + 1)
    this.outlook = new Outlook(world, this.roles, this.fields, this.presence)
    this.chores = world.rules.chapter && new Chores(this.roles, this.outlook.beacons)
  }

  /** Reads the scenario again after a live change, and the units whenever their skills, gear or teams may have changed. */
  follow(world: World): void {
    if (world.scenario !== this.scenario || world.revision !== this.revision) this.catchUp(world)
  }

  private catchUp(world: World): void {
    const { scenario, revision } = this
    this.scenario = world.scenario
    this.revision = world.revision
    if (world.scenario !== scenario) {
      this.slowPatches.survey(world)
      this.surveyUnits(world)
    } else if (world.growth.present || world.rules.chapter !== null) {
      const refitted = world.refits.between(revision, world.revision)
      if (refitted === null) this.surveyUnits(world)
      else for (const unit of refitted) this.refit(world, unit)
    }
  }

  private surveyUnits(world: World): void {
    assignRoles(world, this.roles)
    this.outlook.hazards.survey(world)
  }

  private refit(world: World, unit: number): void {
    assignKit(world, this.roles, unit)
    this.outlook.hazards.refit(world, unit)
  }
}
