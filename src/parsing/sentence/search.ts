/** Finds the answers whose example questions are most like a sentence. */

import { max, sum } from "d3-array";
import { distance } from "fastest-levenshtein";
import MiniSearch from "minisearch";
import { factsIn } from "./facts.ts";
import { KNOWN_WORDS, pairsOf, termsOf, wordsOf } from "./terms.ts";

export const P: Record<string, number> = { pair: 0.5, k: 1.2, b: 0.3, near: 0.6, decay: 0.5, ek: 1.2, eb: 0.8, d: 0, pow: 0.5, sm: 1 };

export interface Match<Answer> {
  readonly answer: Answer;
  /** From 0 to 1, where the best match by both measures has 1. */
  readonly score: number;
  /** The share of the sentence, by the rarity of its terms, that this answer's examples use. */
  readonly coverage: number;
}

const SHORTEST_MENDED_WORD = 4;
const letters = (word: string) => [...word].sort().join("");

function indexOf(documents: readonly (readonly string[])[]) {
  const index = new MiniSearch({ fields: ["terms"], tokenize: (text) => text.split(" "), processTerm: (term) => term });
  index.addAll(documents.map((terms, id) => ({ id, terms: terms.join(" ") })));
  return index;
}

export class QuestionSearch<Answer extends { readonly questions: readonly string[] }> {
  private readonly vocabulary = new Map<string, number>();
  private readonly examples;
  private readonly byExample;
  private readonly byAnswer;
  private readonly answersUsing = new Map<string, number>();

  constructor(private readonly answers: readonly Answer[]) {
    this.examples = answers.flatMap(({ questions }, answerIndex) =>
      questions.map((question) => {
        const words = wordsOf(factsIn(question).wording);
        for (const word of words) this.vocabulary.set(word, (this.vocabulary.get(word) ?? 0) + 1);
        return { answerIndex, terms: [...new Set([...termsOf(words), ...pairsOf(words)])] };
      }),
    );
    for (const word of KNOWN_WORDS) this.vocabulary.set(word, (this.vocabulary.get(word) ?? 0) + 3);
    const pooled = answers.map((_, index) =>
      this.examples.flatMap(({ answerIndex, terms }) => (answerIndex === index ? terms : [])),
    );
    for (const term of pooled.flatMap((terms) => [...new Set(terms)]))
      this.answersUsing.set(term, (this.answersUsing.get(term) ?? 0) + 1);
    for (const terms of pooled) {
      const c = new Map<string, number>();
      for (const t of terms) c.set(t, (c.get(t) ?? 0) + 1);
      for (const [t, n] of c) { const e = this.counts.get(t) ?? [0, 0]; this.counts.set(t, [e[0]! + n, e[1]! + n * n]); }
    }
    this.byExample = indexOf(this.examples.map(({ terms }) => terms));
    this.byAnswer = indexOf(pooled);
  }

  counts = new Map<string, number[]>();
  purity(term: string) { const [n = 0, sq = 0] = this.counts.get(term) ?? []; return (sq + 0.01) / (n + P.sm!) ** 2; }
  /** Best first. */
  search(wording: string): Match<Answer>[] {
    const words = wordsOf(wording).map((word) => this.mended(word));
    const terms = [...new Set(termsOf(words))];
    const query = [...terms, ...new Set(pairsOf(words))].join(" ");
    const find = (index: MiniSearch, k: number, b: number) =>
      index
        .search(query, { bm25: { k, b, d: P.d! }, boostTerm: (term) => (term.includes("+") ? P.pair! : 1) * this.purity(term) ** P.pow! })
        // MiniSearch multiplies by the number of terms found, which would reward common words.
        .map(({ id, score, queryTerms }) => ({ id: id as number, score: score / queryTerms.length, queryTerms }))
        .sort((a, b) => b.score - a.score);

    const pooled = find(this.byAnswer, P.k!, P.b!);
    const nearest = this.answers.map(() => ({ score: 0, weight: 1 }));
    for (const { id, score } of find(this.byExample, P.ek!, P.eb!)) {
      const tally = nearest[this.examples[id]?.answerIndex ?? 0];
      if (!tally) continue;
      tally.score += tally.weight * score;
      tally.weight *= P.decay!;
    }
    const [topPooled = 1, topNearest = 1] = [pooled[0]?.score, max(nearest, ({ score }) => score)];
    const rarity = (term: string) => Math.log(1 + this.answers.length / (this.answersUsing.get(term) ?? 1));
    return pooled
      .map(({ id, score, queryTerms }) => ({
        answer: this.answers[id] as Answer,
        score: ((1 - P.near!) * score) / topPooled + (P.near! * (nearest[id]?.score ?? 0)) / topNearest,
        coverage: sum(terms.filter((term) => queryTerms.includes(term)), rarity) / (sum(terms, rarity) || 1),
      }))
      .sort((a, b) => b.score - a.score);
  }

  /** The commonest known word that is one slip of the fingers away, if this one is unknown. */
  private mended(word: string): string {
    const isKnown = this.vocabulary.has(word) || termsOf([word]).some((term) => this.answersUsing.has(term));
    if (isKnown || word.length < SHORTEST_MENDED_WORD) return word;
    let [best, bestCount] = [word, 1];
    for (const [known, count] of this.vocabulary) {
      if (count <= bestCount || known[0] !== word[0] || Math.abs(known.length - word.length) > 1) continue;
      const edits = distance(word, known);
      const isSwap = edits === 2 && letters(word) === letters(known);
      if (isSwap || (edits === 1 && word.length + known.length > 8)) [best, bestCount] = [known, count];
    }
    return best;
  }
}
