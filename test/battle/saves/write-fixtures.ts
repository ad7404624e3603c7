// npx tsx test/battle/saves/write-fixtures.ts
// A fixture stands for users' files: once a format is released, add files for the next one and leave these as they are.
import { writeFileSync } from 'node:fs'
import { FIXTURES } from './stored-battles.ts'

for (const [name, make] of Object.entries(FIXTURES)) writeFileSync(new URL(`fixtures/${name}`, import.meta.url), make())
