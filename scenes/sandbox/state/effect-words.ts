// A rule set's effects and statuses in words, for those whose author has given no description.
import type { ActionSpec, EffectPartSpec, FieldValue, StatusSpec } from '../../../src/index.ts'
import { capital, lowerTitleOf } from './words.ts'

type Params = Readonly<Record<string, FieldValue>>

const OCCASIONS: Readonly<Record<NonNullable<EffectPartSpec['on']>, string>> = {
  phaseBegin: 'as its phase begins',
  phaseEnd: 'as its phase ends',
  beforeAttack: 'before a fight',
  afterAttack: 'after a fight',
  hit: 'on a hit',
  miss: 'on a miss',
  struck: 'when struck',
  evaded: 'when it evades',
  dying: 'when its HP reach 0',
  kill: 'on a kill',
  death: 'when it dies',
  moved: 'after it moves',
  foeMoves: 'when a foe moves',
}
const PREVENTED = { acting: 'cannot act', moving: 'cannot move', magic: 'cannot use magic' } as const
const CONTROLS = { berserk: 'attacks whoever is nearest', charm: 'fights for the other side' } as const

/** An expression with its params filled in. */
function filled(expression: FieldValue | undefined, params: Params): string {
  return String(expression ?? 1).replace(/(?<![\w.])[a-z]\w*/gi, (name) =>
    Object.hasOwn(params, name) ? String(params[name]) : name,
  )
}

function statWords(stats: Params | undefined, params: Params): string[] {
  return Object.entries(stats ?? {}).map(([stat, by]) => {
    const change = filled(by, params)
    return `${change.startsWith('-') ? '' : '+'}${change} ${lowerTitleOf(stat)}`
  })
}

function deed(action: ActionSpec, params: Params): string {
  const size = filled(action.amount, params)
  switch (action.type) {
    case 'damage':
      return `deals ${size} damage`
    case 'heal':
      return `heals ${size} HP`
    case 'status':
      return `gives ${filled(action.status, params)}`
    case 'cure':
      return `cures ${action.status ?? 'every status'}`
    case 'buff':
      return `gives ${statWords(action.stats, params).join(', ')}`
    case 'gain':
      return `gains ${statWords({ ...(action.sp && { sp: action.sp }), ...(action.energy && { energy: action.energy }) }, params).join(', ')}`
    case 'push':
      return size.startsWith('-') ? `pulls by ${size.slice(1)}` : `pushes by ${size}`
    case 'strike':
      return 'strikes'
    case 'refresh':
      return 'gives another turn'
    case 'survive':
      return 'survives'
    default:
      return lowerTitleOf(action.type)
  }
}

function formulaWords(whose: string, formulas: EffectPartSpec['formulas'], params: Params): string[] {
  return Object.entries(formulas ?? {}).map(([name, formula]) => {
    const text = filled(formula, params)
    const change = /^base ?([-+*/]) ?([\d.]+)$/.exec(text)
    const sign = change?.[1].replace('*', '×').replace('/', '÷').replace('-', '−')
    return `${whose}${lowerTitleOf(name)} ${change ? `${sign}${change[2]}` : `becomes ${text}`}`
  })
}

/** `given` are the params that one use of it sets. */
export function partWords(part: StatusSpec, given: Params = {}): string {
  if (part.description) return part.description.replace(/\.$/, '')
  const params = { ...part.params, ...given }
  const results = [
    ...(part.prevents ?? []).map((what) => PREVENTED[what]),
    ...(part.control ? [CONTROLS[part.control]] : []),
    ...(part.endsOnDamage ? ['ends on damage'] : []),
    ...statWords(part.stats, params),
    ...formulaWords('', part.formulas, params),
    ...formulaWords("its foe's ", part.foeFormulas, params),
    ...(part.do ?? []).map((action) => deed(action, params)),
  ]
  const conditions = [
    part.on && OCCASIONS[part.on],
    part.aura && `for ${part.aura.who} within ${part.aura.range}`,
    part.if !== undefined && `if ${filled(part.if, params)}`,
    part.chance !== undefined && `with a chance of ${filled(part.chance, params)}%`,
  ].filter(Boolean)
  return capital([conditions.join(', '), results.join(', ')].filter(Boolean).join(': '))
}
