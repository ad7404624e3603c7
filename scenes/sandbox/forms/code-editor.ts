// CodeMirror, set up for one expression.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
  type Completion as Option,
  startCompletion,
} from '@codemirror/autocomplete'
import { history, historyKeymap, standardKeymap } from '@codemirror/commands'
import { StateEffect, StateField, Transaction } from '@codemirror/state'
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  MatchDecorator,
  placeholder,
  tooltips,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view'
import type { Completion } from '../../../src/index.ts'
import { spanOf, typedValue } from './typed.ts'

export interface Code {
  readonly label: string
  readonly text: string
  /** What the scenario has, which differs from a text that it has refused. */
  readonly inForce: string
  readonly placeholder: string
  /** The engine's message about this text. */
  readonly mistake: string | null
  complete(before: string): { readonly from: number; readonly options: readonly Completion[] }
  /** The changes of one visit to the field have one `gesture`. */
  change(text: string, gesture: object): void
  /** True once, when the field is to get the cursor. */
  isWanted(): boolean
}

/** Long enough that a word is not tried letter by letter. */
const PAUSE_MS = 150
const TOKENS =
  /(?<text>'[^']*'|"[^"]*")|(?<number>\b(?:\d+\.?\d*|true|false)\b)|(?<call>\w+(?=\())|(?<![.\w])(?:(?<self>self|owner)|(?<foe>foe)|(?<tuning>tuning))\b/g

const colouring = new MatchDecorator({
  regexp: TOKENS,
  decoration: ({ groups = {} }) =>
    Decoration.mark({ class: `code-${Object.keys(groups).find((name) => groups[name])}` }),
})

const colours = ViewPlugin.define(
  (view) => ({
    marks: colouring.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = colouring.updateDeco(update, this.marks)
    },
  }),
  { decorations: ({ marks }) => marks },
)

const setMistake = StateEffect.define<readonly [number, number] | null>()
const UNDERLINE = Decoration.mark({ class: 'code-mistake' })

const underline = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const span = effects.find((effect) => effect.is(setMistake))?.value
    return span === undefined ? marks.map(changes) : Decoration.set(span ? [UNDERLINE.range(span[0], span[1])] : [])
  },
  provide: (field) => EditorView.decorations.from(field),
})

/** A holder goes on to its members, and a function or a table gets its brackets. */
function optionOf({ name, kind, about }: Completion): Option {
  const [opens, closes = ''] = kind === 'holder' ? '.' : kind === 'function' ? '()' : kind === 'table' ? '[]' : ['']
  const apply = (view: EditorView, _: Option, from: number, to: number): void => {
    const insert = view.state.sliceDoc(to, to + 1) === opens ? name : name + opens + closes
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + name.length + opens.length } })
    if (kind === 'holder') startCompletion(view)
  }
  return { label: name, detail: about.replaceAll('`', ''), apply, boost: kind === 'holder' ? 1 : 0 }
}

export class CodeEditor {
  private readonly view: EditorView
  private code: Code
  private timer: number | null = null
  private visit: { readonly text: string }

  constructor(parent: Element, code: Code) {
    this.code = code
    this.visit = { text: code.text }
    const leave = (view: EditorView): boolean => {
      view.contentDOM.blur()
      return true
    }
    const putBack = (view: EditorView): boolean => {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: this.visit.text } })
      return leave(view)
    }
    const extensions = [
      history(),
      closeBrackets(),
      autocompletion({ override: [(context) => this.complete(context)], icons: false }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Enter', run: leave },
        { key: 'Escape', run: putBack },
        ...closeBracketsKeymap,
        ...historyKeymap,
        ...standardKeymap,
      ]),
      // The list stays over the panel, and off the map.
      tooltips({
        parent: document.body,
        tooltipSpace: () => (parent.closest('.workshop') ?? document.body).getBoundingClientRect(),
      }),
      colours,
      underline,
      placeholder(code.placeholder),
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of(() => ({
        'aria-label': this.code.label,
        'aria-invalid': String(this.code.mistake !== null),
      })),
      EditorView.domEventHandlers({
        focus: (_, view) => {
          this.visit = { text: this.code.mistake === null ? view.state.doc.toString() : this.code.inForce }
        },
        blur: () => this.flush(),
      }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return
        if (this.timer !== null) window.clearTimeout(this.timer)
        this.timer = window.setTimeout(() => this.flush(), PAUSE_MS)
      }),
    ]
    this.view = new EditorView({ parent, doc: code.text, extensions })
    this.show(code)
  }

  show(code: Code): void {
    const { view } = this
    this.code = code
    if (this.timer !== null) return
    const typed = view.state.doc.toString()
    if (typedValue(typed) !== typedValue(code.text)) {
      const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)]
      view.dispatch({ changes: { from: 0, to: typed.length, insert: code.text }, annotations })
    }
    view.dispatch({ effects: setMistake.of(spanOf(view.state.doc.toString().trimEnd(), code.mistake ?? '')) })
    if (!code.isWanted()) return
    // It may not be in the page yet.
    requestAnimationFrame(() => {
      view.dom.scrollIntoView({ block: 'center' })
      // A new term's 0 is only there to be typed over.
      const { doc } = view.state
      view.dispatch({ selection: { anchor: doc.toString() === '0' ? 0 : doc.length, head: doc.length } })
      view.focus()
    })
  }

  destroy(): void {
    this.view.destroy()
  }

  private flush(): void {
    if (this.timer === null) return
    window.clearTimeout(this.timer)
    this.timer = null
    this.code.change(this.view.state.doc.toString(), this.visit)
  }

  private complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const before = state.sliceDoc(0, pos)
    if (!explicit && !/[\w.'"]$/.test(before)) return null
    const { from, options } = this.code.complete(before)
    // After a closing quote nothing has been begun.
    if (!explicit && from === pos && /['"]$/.test(before) && options[0]?.kind !== 'quoted') return null
    return { from, options: options.map(optionOf), validFor: /^\w*$/ }
  }
}
