// Where the forms go.
import { nothing } from 'lit-html'
import type { Sandbox } from '../state/sandbox.ts'
import type { View } from '../widgets/controls.ts'

export const formAt = (_sandbox: Sandbox, _path: string): View => nothing
export const cataloguePanel = (_sandbox: Sandbox): View => nothing
export const settingsPanel = (_sandbox: Sandbox): View => nothing
