import { FRACTION } from '../../../components/definitions/fraction.ts'
import { IdList } from '../../../components/scratch/scratch.ts'
import { NO_CELL } from '../../../components/state/board.ts'
import { Verb } from '../../../components/state/intent.ts'
import { NOBODY } from '../../../components/state/unit.ts'
import type { World } from '../../../components/world.ts'
import type { FlowField } from '../navigation/flow-field.ts'
import type { FlowFields } from '../navigation/flow-fields.ts'
import type { Presence } from '../navigation/presence.ts'
import { AttackWorth } from '../worth/attack-worth.ts'
import { Judge } from '../worth/judge.ts'
import { Beacons } from './beacons.ts'
import type { Counsel } from './counsel.ts'
import { Hazards } from './hazards.ts'
import { Shelter } from './shelter.ts'
import { Sighting } from './sighting.ts'

/** Lower than any score. */
export const HOPELESS = -0x3fffffff

/** The best action found so far, and the cell to take it from. */
export class Choice {
  verb: Verb = Verb.None
  slot: number = -1
  target: number = NOBODY
  aim: number = NO_CELL
  from: number = NO_CELL
  /** Its worth and the safety of its cell, to hold against doing nothing somewhere safer. */
  merit: number = HOPELESS
  /** Its merit and the comfort of its cell, to hold against other actions. */
  score: number = HOPELESS

  clear(): void {
    this.verb = Verb.None
    this.merit = this.score = HOPELESS
  }
}

/** What one unit knows while it makes one decision. It is filled afresh each time, so nothing in it is saved. */
export class Outlook extends Judge {
  readonly fields: FlowFields
  readonly presence: Presence
  readonly beacons: Beacons
  readonly hazards: Hazards = new Hazards()
  readonly attack: AttackWorth = new AttackWorth()

  /** Set by the commander round a decision; and the same, if it has a say in this one. */
  commander: Counsel<Outlook> | null = null
  counsel: Counsel<Outlook> | null = null

  unit: number = NOBODY
  role: number = 0
  here: number = NO_CELL
  /** Where it started, and how far from there it may go; -1 for anywhere. */
  home: number = NO_CELL
  leash: number = -1
  /** Whether this is a window that a sustained action gave it. */
  extra: boolean = false
  /** Whether it waits for foes to come. */
  holding: boolean = false
  /** What its own death is worth to it, in punches. Above 0, it keeps out of cells where it might be killed. */
  life: number = 0
  /** The way to the cell that it can win on, if any; how far that is; and the points for each step along it. */
  goal: FlowField | null = null
  goalLevel: number = 0
  haste: number = 0
  /** Whether it could walk to a cell that an objective names. */
  nearGoal: boolean = false
  /** The seconds that it may walk, and about how many cells they take it. */
  seconds: number = 0
  stride: number = 0
  /** The most cells that a second takes it. */
  pace: number = FRACTION
  /** The seconds that it may walk to the actions now being weighed. */
  roam: number = 0
  /** The most of them that any of those actions leaves it, so that one flood serves them all. */
  longestWalk: number = 0
  /** Whether it weighs every cell in reach even with something to do from where it stands. */
  thorough: boolean = false
  /** Whether it has foes in sight and minds them; and whether no cell is safer than another. */
  wary: boolean = false
  carefree: boolean = false
  /** Whether it has passed an action by for its danger. */
  declined: boolean = false

  /** Slots that it could use now: weapons, then items and staves, then skills. */
  readonly weapons: IdList = new IdList()
  readonly remedies: IdList = new IdList()
  readonly skills: IdList = new IdList()
  /** The furthest that any of them touches. */
  range: number = 0
  /** And any of the weapons. */
  weaponRange: number = 0
  helps: boolean = false
  attackEnergy: number = 0

  readonly foes: Sighting = new Sighting(true)
  readonly friends: Sighting = new Sighting(false)
  readonly shelter: Shelter = new Shelter()

  /** The ways in which the skill being weighed has been aimed. */
  readonly aims: IdList = new IdList()
  /** Of those, the one with most units round it. */
  readonly thickest: { crowd: number; place: number; aim: number } = { crowd: 0, place: 0, aim: NO_CELL }
  readonly best: Choice = new Choice()
  /** The best free skill from where it stands, which goes before the rest. */
  readonly free: Choice = new Choice()

  constructor(world: World, roles: Uint16Array, fields: FlowFields, presence: Presence) {
    super(roles)
    this.fields = fields
    this.presence = presence
    this.beacons = new Beacons(world, roles)
  }
}
