// The built-in rules, as the first rule set.
import type { RulesSpec } from '../../components/definitions/rules-spec.ts'

/** The terms that the weather takes from sight. */
export const WEATHER_SIGHT: Readonly<Record<string, string>> = {
  fog: "weather == 'fog' ? -tuning.fogSightPenalty : 0",
  snow: "weather == 'snow' ? -tuning.snowSightPenalty : 0",
}

export const BUILT_IN_RULES: RulesSpec = {
  fields: { stats: {}, weapons: {}, classes: {}, terrain: {} },
  weaponTypes: [],
  movementTypes: [],
  tables: {
    weaponEdge: {
      sword: { axe: 1, lance: -1 },
      axe: { lance: 1, sword: -1 },
      lance: { sword: 1, axe: -1 },
      default: 0,
    },
    magicEdge: {
      fire: { wind: 1, thunder: -1 },
      wind: { thunder: 1, fire: -1 },
      thunder: { fire: 1, wind: -1 },
      dark: { light: 1 },
      light: { dark: 1 },
      default: 0,
    },
  },
  values: {
    berserkStrength: "has(self, 'berserk') ? floor(self.strength * tuning.berserkAttackBonusPercent / 100) : 0",
    triangleEdge:
      'self.weapon.tome ? (foe.weapon.tome ? magicEdge[self.weapon.element][foe.weapon.element] : 0) : weaponEdge[self.weapon.weaponType][foe.weapon.weaponType]',
    expAtStake: '(foe.level - self.level + tuning.expLevelOffset) * tuning.expPerLevelStep',
  },
  rating: 'attack',
  formulas: {
    damage: {
      strength: 'self.weapon.magical ? 0 : self.strength',
      magic: 'self.weapon.magical ? self.magic : 0',
      berserk: 'self.weapon.magical ? 0 : self.berserkStrength',
      might: 'self.weapon.might',
      effective:
        'self.weapon.effectiveAgainst[foe.movementType] ? floor(self.weapon.might * tuning.effectiveMultiplier) - self.weapon.might : 0',
      forge: 'self.weapon.forgeBonuses.might',
      triangle:
        'self.triangleEdge * (self.weapon.tome ? tuning.magicTriangleDamageBonus : tuning.weaponTriangleDamageBonus)',
      defense: 'self.weapon.magical ? 0 : -foe.defense',
      resistance: 'self.weapon.magical ? -foe.resistance : 0',
      terrain: '-foe.terrain.defenseBonus',
      height:
        'self.terrain.heightLevel > foe.terrain.heightLevel && total > 0 ? floor(total * (100 + tuning.heightDamageBonusPercent) / 100) - total : 0',
    },
    hit: {
      weapon: 'self.weapon.hit',
      forge: 'self.weapon.forgeBonuses.hit',
      skill: 'self.skill * tuning.hitPerSkill',
      luck: 'self.luck',
      triangle: 'self.triangleEdge * (self.weapon.tome ? tuning.magicTriangleHitBonus : tuning.weaponTriangleHitBonus)',
      height:
        'self.terrain.heightLevel > foe.terrain.heightLevel ? tuning.heightAdvantageHitBonus : self.terrain.heightLevel < foe.terrain.heightLevel ? -tuning.heightDisadvantageHitPenalty : 0',
      support: 'self.allies * tuning.supportHitEvadeBonusPerAlly',
      rain: "weather == 'rain' && self.weapon.weaponType == 'bow' ? -tuning.rainBowHitPenalty : 0",
      "target's speed": '-foe.speed * tuning.evasionPerSpeed',
      "target's luck": '-foe.luck',
      terrain: '-foe.terrain.evasionBonus',
      "target's support": '-foe.allies * tuning.supportHitEvadeBonusPerAlly',
    },
    crit: {
      skill: 'self.skill * tuning.critPerSkill',
      weapon: 'self.weapon.crit',
      forge: 'self.weapon.forgeBonuses.crit',
      class: 'self.critBonus',
      "target's luck": '-foe.luck',
    },
    critDamage: 'damage * tuning.critMultiplier',
    strikes: 'self.speed - foe.speed > tuning.doubleAttackSpeedThreshold ? 2 : 1',
    burst: 1,
    priority: 0,
    repeats: 1,
    counters: true,
    mayAttack: true,
    skillDamage: 'power + (magical ? self.magic - foe.resistance : self.strength + self.berserkStrength - foe.defense)',
    healing: 'power + self.magic',
    exp: 'clamp(round(killed ? self.expAtStake + tuning.killExpBonus : self.expAtStake * damage / foe.maxHp), tuning.minExpGain, tuning.maxExpGain)',
    turnTime: 'max(tuning.baseTurnTime + floor(self.speed * tuning.turnTimePerSpeed), tuning.minTurnTime)',
    sight: { base: 5, ...WEATHER_SIGHT },
  },
  effects: {},
  statuses: {
    poison: {
      on: 'phaseBegin',
      do: [{ type: 'damage', amount: 'min(max(1, floor(self.maxHp * tuning.poisonHpPercent / 100)), self.hp - 1)' }],
    },
    sleep: { prevents: ['acting'], endsOnDamage: true },
    silence: { prevents: ['magic'] },
    berserk: { control: 'berserk' },
    charm: { control: 'charm' },
    frozen: { prevents: ['moving'] },
    blind: { formulas: { hit: 'base * tuning.blindHitPercent / 100' }, afterLimits: true },
    stun: { prevents: ['acting'] },
  },
}
