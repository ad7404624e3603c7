import { FORMULA_NAMES } from '../../components/definitions/rules-spec.ts'
import type { Plugins } from '../../components/plugins/plugins.ts'
import type { Amendment } from '../../components/rules/fighter.ts'
import type { World } from '../../components/world.ts'
import { idOf } from '../queries/names.ts'
import { FORMULA_LIMITS, limited } from '../rules/limits.ts'
import { BadAnswer, callPlugin, quoted } from './call.ts'
import { strikeRecord } from './strike-record.ts'

function readNumber(answer: unknown): number {
  if (typeof answer === 'number' && Number.isFinite(answer)) return answer
  throw new BadAnswer(`returned ${quoted(answer)}, where a finite number is needed`)
}

/** Has the plugins' formulas follow all else, in order. */
export function joinFormulas(world: World, plugins: Plugins): void {
  const byFormula = FORMULA_NAMES.map((key) =>
    plugins.list.flatMap(({ name: plugin, formulas = {} }) =>
      formulas[key] === undefined ? [] : [{ plugin, formulas }],
    ),
  )
  const amend: Amendment = (formula, striker, target, situation, raw, terms) => {
    const key = FORMULA_NAMES[formula]
    const strike = strikeRecord(world, striker, target, situation)
    if (strike === null) return
    for (const { plugin, formulas } of byFormula[formula]) {
      const { base } = situation
      const answer = callPlugin(plugins, {
        plugin,
        kind: 'rule',
        where: () => `formulas.${key}, for ${idOf(world, striker.unit)} against ${idOf(world, target.unit)},`,
        run: () => formulas[key]?.(strike, base, raw),
        read: readNumber,
      })
      situation.base = limited(answer ?? base, FORMULA_LIMITS[formula])
      if (situation.base !== base) terms?.push({ name: plugin, value: situation.base - base })
    }
  }
  const amended = byFormula.reduce((bits, given, formula) => (given.length > 0 ? bits | (1 << formula) : bits), 0)
  for (const situation of [world.scratch.situation, world.scratch.spare.situation])
    Object.assign(situation, { amend, amended })
}
