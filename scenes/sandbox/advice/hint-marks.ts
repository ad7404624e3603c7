import type { Command, Coordinates } from '../../../src/index.ts'
import { BRASS, HARM, MAGIC } from '../art/palette.ts'
import type { Overlay } from '../board/overlay.ts'
import type { Match } from '../state/match.ts'

/** Who is to act, the way there, and what is aimed at; all as the viewer knows it. */
export function marksFor({ known }: Match, command: Command): Overlay | null {
  if (!('unit' in command)) return null
  const cellOf = (id: string | null | undefined): Coordinates[] => {
    const at = id ? known.unit(id).at : null
    return at ? [at] : []
  }
  const start = cellOf(command.unit)
  const walk = known.quote(command)?.path ?? []
  const aim = 'at' in command && command.at ? [command.at] : cellOf('target' in command ? command.target : null)
  const area = command.type === 'skill' ? known.previewSkill(command.unit, command.skill, command).cells : []
  const isAttack = command.type === 'attack' || command.type === 'play'
  return {
    cells: [
      ...area.map((at) => ({ at, colour: MAGIC, mark: 'wash' }) as const),
      ...[...start, ...walk.slice(-1)].map((at) => ({ at, colour: BRASS, mark: 'wash' }) as const),
      ...aim.map((at) => ({ at, colour: isAttack ? HARM : MAGIC, mark: 'ring' }) as const),
    ],
    arrows: walk.length > 0 ? [{ path: [...start, ...walk], colour: BRASS }] : [],
    badges: [
      ...start.map((at) => ({ at, icon: 'bulb', colour: BRASS }) as const),
      ...aim.map((at) => ({ at, icon: 'target', colour: HARM }) as const),
    ],
  }
}
