import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "How likely is a streak of perfs?",
  bareNumbers: { hops: [2, 200] },
  card: "streaks",
  examples: `
odds of 6 perfs in a row
is he scripting, 10 in a row
this guy hit 15 perfs straight, cheating?
how rare is a streak of 8
can a legit player hit 9 in a row
chance of chaining 4 hops
odds of 8 perfs in a row
guy in my premier hit 14 straight perfs, scripting??
chance of chaining 5 perfects
enemy bhopped all the way down mid without missing, is he macroing
how rare is 10 perf back to back
my freind says his 25 perf chain is legit lmao
probability for three consecutive perfs
can someone legit never miss a hop
i just hit a dozen perfs in a row will ppl think i cheat
sus dude 18 perfs no misses, odds?
enemy hit 9 perfs in a row, scripting??
odds of 5 perfect hops back to back
some guy hopped all of mid without missing once is he cheating
20 consecutive perfs legit or macro
how rare is chaining 7 perfs
probabilty of 12 perf streak
got 8 perfs in a row and they called me a scripter, can that be luck
15 perfs straight in premier, no way thats legit right
chances i nail 3 in a row
odds of 10 perfs in a row
is this guy scripting
chance of 5 perfect hops straight
he hit 15 bhops in a row cheating?
is 8 perfs back to back legit
how rare is a 12 perf streak
is my teammate using a bhop macro
enemy hits every hop is he hacking
probability of 7 consecutive perfs
is 20 straight perfs possible without cheats
how likely is chaining 6 perfs
is 9 in a row sus
can a human hit 30 perfs straight
how can i spot a bhop scripter
does he have bhop hacks
what are the chances of a perf streak
guy hit 15 straight hops, is he scripting
how rare is chaining 5 clean jumps
enemy never missed a hop all match, cheating
i just nailed 8 back to back, how lucky
can a human hit 20 without missing
someone flew across dust2 with 12 perfect hops, legit
chance of 6 consecutive perfs in kztimer
how many tries until i chain 7
my teammate hops suspiciously well, is it a macro
is 30 in a row possible in 1.6
how likely are 4 good hops one after another
this map needs 9 straight perfs, what are my odds
how long a chain before it is obviously a script
should i report a guy for 14 flawless hops
probability of three clean hops running
my teamate never misses a hop, macro?
6 perfs in a row odds
some kid chained 16 on inferno, hacks?
enemy did 20 perfs no miss, legit??
chanse of 3 straight
11 in a row luck or script
10 perfect back to back how rare
just got 9 in a row whats the probability
chance to chain 5
is this dude using a bhop script
how likley is a 4 streak
guy hit 14 straight in premier is he scripting
odds of 7 perfs in a row
12 consecutive perfs possible by hand?
can honest hands produce 12 perfects back to back
how rare is a 5 piece of perfs
dude chained 14 perfs in premier, no shot thats legit
just strung 8 together, lottery ticket time?
my route needs 4 consecutive perfs, odds?
this guy never drops a hop, smells scripted
one in how many attempts gives ten perfs running
enemy make 9 perfect without miss, he is with macro?
run the maths on a 30 perf chain
opponent jumped 7 times all perfect, hacker or fortune
what are the chances of six flawless hops consecutively?
player reported for 20 straight perfs, do i swing the hammer
odds of 10 perfs back to back
enemy hit 14 in a row, macro or what
this guy never misses a hop, is he hacking
how rare is a chain of 7
probability for 20 perfect jumps one after other
streamer chained 12 bhops, chat says scripts
my teammate flies like rabbit, he have cheat or no
can a human string together 25 perfs
just got 6 consecutive, how lucky am i
dude did 9 straight, kinda sus
how many attempts until i get 8 without a miss
is 30 flawless hops possible without software
what r the odds of 6 in a row
guy in my faceit hit 12 perfs back to back, scripts??
enemy hopped all the way down mid without missing once, no way thats legit
is 20 consecutive perfs humanly posible
just chained 9 perfs lets gooo how rare is that
kid in my comp hit 9 in a row hes hacking right
chance for 12 perf in row with legit hands
got a report on a regular, 15 consecutive perfs. ban or no
how long a chain before its statistically a macro
enemy chained 7 down banana, legit?
Probability of five perfect ones after another?
6 perf streak odds
one fellow did 20 hops without miss, script only no?
bloke in premier strung 8 togehter, suss?`,
};
