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
dump my saved sessions to a file
nuke my history, fresh start
did my numbers grow since first test, friend?
am i less washed than last week
i want see my evolution of this month
Kindly erase whatever you have stored about me.
pull up my old scroll results
whats my best logged session
according to GDPR I request a copy of my data
graph my glow up so far
what have you got on record for me
forget i ever existed pls
erase everything you stored about me
export my results
i demand deletion of my data under gdpr
where my old measurements are
what was my personal best
wipe my history
send me a copy of my records
am i getting better or nah
forget me please
pull up my histroy
can i download my results
wipe everything u have saved on me
am i better then last week or no
give my history as file
wipe everything you have stored on me pls
According to GDPR I want a copy of my datas
Show the curve of my last sessions
pls forget my scores my brother was on my account
my progres
stop sharing
stop sharing my scroll
unshare
unshare my results
hide my checks from the others
i dont want my coach to see my progress anymore
remove me from the class
take me off the class list
share my progress
share my scroll with my coach
how do i let my coach see my checks
how do i join the class
who can see my saved checks
am i sharing my data`,
};
