// A game with its own renderer: the board as text, and a line of input for each order.
//   node examples/tiny-game.js
import { createInterface } from 'node:readline'
import { createBattle } from 'warclock'

const HELP = 'Orders: "move x y", "attack a" (or b), "wait", "auto", "undo", "quit".'
const GROUND = { plains: '.', forest: '"', water: '~' }

const battle = createBattle(
  {
    melee: 'classic',
    map: { grid: 'square', rows: ['...~....', '.F.~..F.', '........', '...~.F..'] },
    units: [
      {
        id: '@',
        name: 'You',
        team: 'player',
        at: [0, 2],
        class: 'knight',
        skills: [],
        stats: { hp: 80, strength: 12 },
      },
      { id: 'a', name: 'Bandit', team: 'enemy', at: [6, 0], skills: [], stats: { hp: 24 } },
      { id: 'b', name: 'Poacher', team: 'enemy', at: [7, 3], class: 'archer', skills: [], stats: { hp: 18 } },
    ],
  },
  { control: { player: 'manual' } },
)

function draw() {
  const { width, height } = battle.scenario.map
  const symbolAt = (at) => battle.cell(at).occupant ?? GROUND[battle.cell(at).terrain]
  const columns = Array.from({ length: width }, (_, x) => x)
  console.log(`\n  ${columns.join(' ')}`)
  for (let y = 0; y < height; y++) console.log(`${y} ${columns.map((x) => symbolAt([x, y])).join(' ')}`)
  const living = battle.units().filter((unit) => unit.alive)
  console.log(living.map(({ id, name, hp }) => `${id} ${name}: ${hp} HP`).join(', '))
  if (battle.result === null) console.log(`Round ${battle.round}; you have ${battle.unit('@').remain} s.`)
}

function obey([type, first, second]) {
  if (type === 'undo') return battle.undo()
  if (type === 'auto') return battle.setControl({ player: 'ai' })
  if (!['move', 'attack', 'wait'].includes(type)) return console.log(HELP)
  const answer = battle.submit({ type, unit: '@', target: first, to: [Number(first), Number(second)] })
  if (!answer.ok) console.log(answer.message)
}

const nameOf = (id) => battle.unit(id).name
battle.on('strike', ({ unit, target, hit, damage }) => {
  console.log(`${nameOf(unit)} -> ${nameOf(target)}: ${hit ? `${damage} damage` : 'miss'}`)
})
battle.on('result', ({ outcome }) => console.log(`It ends in ${outcome}.`))

console.log(HELP)
battle.run()
draw()
const input = createInterface({ input: process.stdin })
for await (const line of input) {
  if (line.trim() === 'quit') break
  obey(line.trim().split(/\s+/))
  battle.run()
  draw()
  if (battle.result !== null) break
}
input.close()
