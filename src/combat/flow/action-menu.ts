// What a unit could do, and to whom. No rule is known here: every candidate is put to `battle.check`.

import type { Range } from '../../../components/definitions/scenario.ts'
import type { Coordinates } from '../../../components/definitions/vocabulary.ts'
import type { Command } from '../../../systems/protocol/commands.ts'
import type { Answer } from '../../../systems/protocol/refusals.ts'
import { promotionOptionsOf } from '../../../systems/rules/growth.ts'
import { isHarmful } from '../../../systems/rules/skill-traits.ts'
import { canStrikeWith } from '../../../systems/setup/compile-weapon.ts'
import { sectionOfGear } from '../../../systems/setup/loadout.ts'
import type { Battle } from '../../battle/battle.ts'
import type { SideView } from '../../battle/side-view.ts'
import { isCoordinates } from '../../commands/encode-command.ts'
import type { UnitView } from '../../views/views.ts'
import { interactionChoices, interactionLabel, isInteraction } from './interaction-menu.ts'
import { cellsAround, knownTo } from './ranges.ts'
import type { ActionChoice, ActionOption, Target, TargetOption } from './types.ts'

type AimedChoice = Extract<ActionChoice, { type: 'attack' | 'skill' | 'item' | 'trade' | 'rescue' | 'drop' | 'talk' }>

/** The menu of one unit in one state of a battle. */
export class ActionMenu {
  private readonly battle: Battle | SideView
  private readonly unit: UnitView
  private readonly at: Coordinates
  private readonly isReacting: boolean
  private byDistance: UnitView[] | null = null

  constructor(battle: Battle, unit: string, isReacting: boolean) {
    this.battle = knownTo(battle, unit)
    this.unit = battle.unit(unit)
    this.at = this.unit.at ?? [0, 0]
    this.isReacting = isReacting
  }

  options(): ActionOption[] {
    return this.choices().map((choice) => ({
      choice,
      label: this.labelOf(choice),
      aim: this.aimOf(choice),
      answer: this.check(choice),
    }))
  }

  aimOf(choice: ActionChoice): ActionOption['aim'] {
    if (this.isReacting || !isAimed(choice)) return 'none'
    if (choice.type === 'drop') return 'cell'
    const pattern = choice.type === 'skill' ? this.battle.scenario.skills[choice.skill]?.aoePattern : undefined
    return pattern === undefined || pattern === 'single' ? 'unit' : 'cell'
  }

  /** Accepts a choice that has a valid target; refuses any other as the battle would for the likeliest target. */
  check(choice: ActionChoice): Answer {
    if (this.aimOf(choice) === 'none' || !isAimed(choice)) return this.battle.check(this.commandFor(choice))
    let refusal: Answer | null = null
    for (const target of this.candidates(choice)) {
      const answer = this.battle.check(this.commandFor(choice, target))
      if (answer.ok) return answer
      refusal ??= answer
    }
    return refusal ?? this.battle.check(this.commandFor(choice))
  }

  targets(choice: ActionChoice): TargetOption[] {
    if (this.aimOf(choice) === 'none' || !isAimed(choice)) return []
    const options = this.candidates(choice).flatMap((target): TargetOption[] => {
      const command = this.commandFor(choice, target)
      const quote = this.battle.quote(command)
      if (quote === null) return []
      const at = typeof target === 'string' ? (this.battle.unit(target).at ?? this.at) : target
      return [{ at, unit: this.occupantOf(at), command, quote }]
    })
    return options.sort((one, other) => this.distanceTo(one.at) - this.distanceTo(other.at))
  }

  /** Without a target, the battle's own default applies. */
  commandFor(choice: ActionChoice, target: Target = this.unit.id): Command {
    const unit = this.unit.id
    if (!isAimed(choice)) return { ...choice, unit }
    if (this.isReacting && choice.type === 'skill') return { ...choice, unit }
    if (choice.type === 'drop')
      return { ...choice, unit, at: typeof target === 'string' ? (this.battle.unit(target).at ?? this.at) : target }
    if (typeof target === 'string') return { ...choice, unit, target }
    const occupant = this.occupantOf(target)
    if (choice.type === 'skill' && (occupant === null || this.aimOf(choice) === 'cell')) {
      return { ...choice, unit, at: target }
    }
    return { ...choice, unit, target: occupant ?? '' }
  }

  /** The battle's answer, but for an attack or item aimed at an empty cell, which no command can say. */
  checkTarget(choice: ActionChoice, target: Target): Answer {
    if (
      choice.type === 'skill' ||
      choice.type === 'drop' ||
      typeof target === 'string' ||
      this.occupantOf(target) !== null
    ) {
      return this.battle.check(this.commandFor(choice, target))
    }
    return { ok: false, reason: 'invalid_target', message: `There is nobody at (${target}).` }
  }

  private choices(): ActionChoice[] {
    const { inventory, skills } = this.unit
    const skillChoices = skills
      .filter((id) => {
        const { type, kind } = this.battle.scenario.skills[id]
        return type === 'active' && (kind === 'reaction') === this.isReacting
      })
      .map((skill): ActionChoice => ({ type: 'skill', skill }))
    if (this.isReacting) return [...skillChoices, { type: 'pass' }]
    const { weapon: inHand } = this.unit
    const carried = [...new Set(inventory.map(idOf))]
    const spares = carried.filter((id) => id !== inHand && this.strikes(id))
    const usable = new Set(inventory.filter(({ kind }) => kind === 'item' || kind === 'staff').map(idOf))
    const worn = inventory.filter(({ equipped }) => equipped).map(idOf)
    const unworn = carried.filter((id) => sectionOfGear(this.battle.scenario, id) === 'armor' && !worn.includes(id))
    // With nothing to fight with, the bare attack stays on the menu to say why.
    const isArmed = inHand !== null && this.strikes(inHand)
    return [
      ...(isArmed || spares.length === 0 ? [{ type: 'attack' } as const] : []),
      ...spares.map((weapon): ActionChoice => ({ type: 'attack', weapon })),
      ...skillChoices,
      ...[...usable].flatMap((item) => this.usesOf(item)),
      ...spares.map((item): ActionChoice => ({ type: 'equip', item })),
      ...unworn.map((item): ActionChoice => ({ type: 'equip', item })),
      ...interactionChoices(this.battle, this.unit, this.at),
      { type: 'wait' },
    ]
  }

  private usesOf(item: string): ActionChoice[] {
    const { items, classes } = this.battle.scenario
    const plain: ActionChoice = { type: 'item', item }
    if (items[item]?.effect.type !== 'promote') return [plain]
    const offers = this.targets(plain).flatMap(({ unit }) =>
      promotionOptionsOf(classes[this.battle.unit(unit ?? this.unit.id).class]),
    )
    const options = new Set(offers.length > 0 ? offers : promotionOptionsOf(classes[this.unit.class]))
    return options.size > 0 ? Array.from(options, (to) => ({ ...plain, class: to })) : [plain]
  }

  private strikes(gear: string): boolean {
    const spec = this.battle.scenario.weapons[gear]
    return spec !== undefined && canStrikeWith(spec)
  }

  private labelOf(choice: ActionChoice): string {
    const { scenario } = this.battle
    const { skills } = scenario
    const gear = (id: string): string => scenario[sectionOfGear(scenario, id)][id].name ?? id
    if (isInteraction(choice)) return interactionLabel(this.battle, this.unit, choice, gear)
    switch (choice.type) {
      case 'attack': {
        const weapon = choice.weapon ?? this.unit.weapon
        return weapon === null || !this.strikes(weapon) ? 'Attack' : `Attack with ${gear(weapon)}`
      }
      case 'skill':
        return skills[choice.skill].name ?? choice.skill
      case 'item':
        if (choice.class === undefined) return `Use ${gear(choice.item)}`
        return `${gear(choice.item)}: ${this.battle.scenario.classes[choice.class]?.name ?? choice.class}`
      case 'equip':
        return `Equip ${gear(choice.item)}`
      case 'wait':
        return 'Wait'
      case 'pass':
        return 'Pass'
    }
  }

  /** Everything that might be a valid target, the likeliest first. */
  private candidates(choice: AimedChoice): Target[] {
    const range = this.rangeOf(choice)
    if (this.aimOf(choice) === 'cell') return cellsAround(this.battle, this.at, range)
    const walks = choice.type === 'attack' ? this.battle.reachable(this.unit.id) : []
    const reach = range.max + walks.reduce((most, { at }) => Math.max(most, this.distanceTo(at)), 0)
    const isNear = ({ at }: UnitView): boolean => at !== null && this.distanceTo(at) <= reach
    const isIntended = (other: UnitView): boolean =>
      this.isFoe(other) === this.harms(choice) && (other.id !== this.unit.id || range.min === 0)
    const others = this.livingByDistance()
    const near = others.filter(isNear)
    const intended = near.some(isIntended) ? near.filter(isIntended) : others.filter(isIntended).slice(0, 1)
    return [...intended, ...near.filter((other) => !isIntended(other))].map(idOf)
  }

  private rangeOf(choice: AimedChoice): Range {
    const none: Range = { min: 0, max: 0 }
    if (isInteraction(choice)) return { min: 1, max: 1 }
    if (choice.type === 'skill') return this.battle.scenario.skills[choice.skill]?.range ?? none
    const gear = choice.type === 'item' ? choice.item : (choice.weapon ?? this.unit.weapon)
    return this.unit.inventory.find(({ id }) => id === gear)?.range ?? none
  }

  private harms(choice: AimedChoice): boolean {
    if (choice.type !== 'skill') return choice.type === 'attack'
    const skill = this.battle.scenario.skills[choice.skill]
    return skill !== undefined && isHarmful(skill)
  }

  private isFoe({ team }: UnitView): boolean {
    return (team === 'enemy') !== (this.unit.team === 'enemy')
  }

  private livingByDistance(): UnitView[] {
    this.byDistance ??= this.battle
      .units()
      .flatMap((unit) => (unit.alive && unit.at ? [{ unit, distance: this.distanceTo(unit.at) }] : []))
      .sort((one, other) => one.distance - other.distance)
      .map(({ unit }) => unit)
    return this.byDistance
  }

  private distanceTo(cell: Coordinates): number {
    return this.battle.distance(this.at, cell)
  }

  private occupantOf(cell: Coordinates): string | null {
    return isCoordinates(cell) ? (this.battle.cell(cell)?.occupant ?? null) : null
  }
}

function isAimed(choice: ActionChoice): choice is AimedChoice {
  return ['attack', 'skill', 'item', 'trade', 'rescue', 'drop', 'talk'].includes(choice.type)
}

function idOf({ id }: { readonly id: string }): string {
  return id
}
