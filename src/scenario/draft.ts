import type { CardSpec } from '../../components/definitions/cards.ts'
import type {
  ArmorSpec,
  Catalogue,
  ClassSpec,
  MapSpec,
  Scenario,
  SkillSpec,
  TerrainSpec,
  UnitSpec,
  WeaponSpec,
} from '../../components/definitions/scenario.ts'
import type { Tuning } from '../../components/definitions/tuning.ts'

/**
 * What the cross-checks read: a scenario in which a field that failed its own check is missing, and a list may have
 * holes. A check passes over what is missing, since that has been reported already.
 */
export interface Draft {
  /** Missing when its size is not known. */
  readonly map?: MapSpec
  readonly terrain: Catalogue<Partial<TerrainSpec>>
  readonly weapons: Catalogue<Partial<WeaponSpec>>
  readonly armor: Catalogue<Partial<ArmorSpec>>
  readonly items: Catalogue<unknown>
  readonly skills: Catalogue<Partial<SkillSpec>>
  readonly classes: Catalogue<Partial<ClassSpec>>
  readonly cards: Catalogue<Partial<CardSpec>>
  readonly units: readonly DraftUnit[]
  readonly absent?: Scenario['absent']
  /** Missing when their shape is at fault, too. */
  readonly events?: Scenario['events']
  readonly victory?: Scenario['victory']
  readonly defeat?: Scenario['defeat']
  readonly tuning: Partial<Tuning>
  /** Missing when their shape is at fault. */
  readonly rules?: Scenario['rules']
}

export type DraftUnit = Partial<UnitSpec>
