import type { ScenarioInput, UnitInput } from '../../../src/index.ts'

const RANKS = ['knight', 'warrior', 'warrior', 'archer', 'mage']
const [WIDTH, HEIGHT] = [160, 120]
const UNITS_A_SIDE = 5000
/** Companies are ten units square, with a lane between them. */
const COMPANY = 10
const LANE = 2

function terrainAt(x: number, y: number): string {
  const fromMiddle = Math.abs(x - (WIDTH - 1) / 2)
  const wood = Math.sin(fromMiddle / 5 + 1) + Math.sin(y / 5 + fromMiddle / 9)
  return wood > 1.4 ? 'F' : '.'
}

function soldier(team: 'player' | 'enemy', number: number): UnitInput {
  const spaced = (place: number): number => place + LANE * Math.floor(place / COMPANY)
  const rank = Math.floor(number / 100)
  const depth = WIDTH / 2 + 4 + spaced(rank)
  return {
    id: `${team === 'player' ? 'P' : 'E'}${number + 1}`,
    team,
    at: [team === 'enemy' ? depth : WIDTH - 1 - depth, 1 + spaced(number % 100)],
    class: RANKS[Math.floor((rank % COMPANY) / 2)],
  }
}

/** Too long to ship as a file, so it is made here. */
export function crowdScene(): ScenarioInput {
  const army = (team: 'player' | 'enemy'): UnitInput[] =>
    Array.from({ length: UNITS_A_SIDE }, (_, number) => soldier(team, number))
  const row = (y: number): string => Array.from({ length: WIDTH }, (_, x) => terrainAt(x, y)).join('')
  return {
    name: 'Ten Thousand',
    melee: 'classic',
    map: { rows: Array.from({ length: HEIGHT }, (_, y) => row(y)) },
    units: [...army('player'), ...army('enemy')],
  }
}
