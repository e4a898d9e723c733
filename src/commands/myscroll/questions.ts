import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "Am I improving?",
  examples: `
am i improving
show my progress
am i getting better
my saved checks
delete my data
export my history
have i gotten better since last week
delete everything u have on me
export my data pls
pull up my saved scroll tests
wipe my histroy
whats my personal best so far
forget me, i dont want my stats stored
have i improved since last week
my saved scroll histroy
wipe my records
show me my progress
delete all my data
export my scroll data
show my scroll history
what are my saved results
wipe my saved stats
download my past results
what data do you store about me
forget everything about me
reset my scroll progress
pull up my previous checks
whats my personal best
remove my records please
graph my improvement over time
show my saved results
delete everything you have on me
export my data
what was my best scroll test
am i getting any better over time
forget my old attempts
can i download my history
what have you stored about me
pull up my previous sessions
wipe my record so i can start fresh
compare today with my earlier tests
graph my progress
what did i score last time
send me my numbers as a file
i do not want my results kept anymore
wipe evrything u saved on me
export my results pls
my scroll history
what were my earlier scores
pull up my histroy
can i download my results
wipe everything u have saved on me`,
};
