import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "Practise my scroll",
  examples: `
i want to practise
i want to practice
let me practice
practice
practise
practice mode
open the trainer
scroll trainer
give me the trainer link
where is the practice page
is there a trainer for my scroll
can i train my scroll without the game
can i practice in the browser
start a practice round
let me train my flick
play the rabbit game
is there a minigame to drill my timing
i wanna drill my scroll rhythm
train me
let me hear the target pace`,
};
