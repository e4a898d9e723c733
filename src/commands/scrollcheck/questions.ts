import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "What is wrong with my scroll?",
  examples: `
am i scrolling too fast
is my scroll too slow
check my scroll
measure my scroll speed
how do i test my scrolling
whats wrong with my scroll
i hit 7/20 is that ok
12 perfs out of 50, good or bad
i scroll at 60/s is that ok
here are my gaps 15 17 19 16
rate my scroll
22 19 25 21 18 24
i scroll about 48/s hows that
hit 31 perfs out of 80 hops, decent?
can u measure my scroling
my gaps: 9, 11, 8, 10, 12, 9, 30, 10
12/50 perfs be honest
where do i test my wheel speed
70 notches a sec too much?
did 200 jumps last night and the plugin says 94 were perfect, where does that put me
judge these 17ms 16ms 19ms 41ms 18ms
scroll test
idk if im scrolling right can you chek
only 3 perf in 20 hop, is bad?
logger spat out 28 31 26 33 29 27 35 30 28 32 thoughts
roast my scroll, 25 per second
14 14 15 2 16 15 3
62/s, W or L
went 45 for 100 on perfs today
am i scrolling too slow? test me
18 22 19 25 31 17 hows that
i scroll 48/s good or bad
hit 13 perfs out of 40 hops
can u measure my scrol
gaps were 9, 11, 8, 14, 10
test my mousewheel speed
7/50 perfs am i cooked
my wheel does 80 notches a sec, verdict?
24ms 26ms 23ms 41ms rate these
did 100 hops got 62 perfs, decent?
35/s
15 15 16 30 14 17 16 45
only 3 of 20 were perfs
judge my scrolling
22 perfs in 60 jumps is that ok
can you check my scroll
test my scroll speed please
am i scrolling too slow
rate my scrolling for me
measure how fast i scroll
is my scroll any good
how do i measure my scroll speed
is there a scroll test
i scroll 55/s is that good
my gaps are 18 20 22 19 21
i hit 30 perfs out of 100
is 12 of 20 perfs good
judge my mouse wheel timing
analyze my scroll gaps please
is 40 notches per second ok
how fast am i scrolling
check these gaps 12 14 11 15
i want to test my mwheel
whats my current scroll rate
grade my scroll technique
is my scrolling consistent enough
got 8 perfs in 50 hops
is 80 clicks a second too fast
where can i test my scrolling
start a scroll check
am i scrolling the right way
25 31 28 40 22 30 ms thoughts
i landed 45/60 perfs rate me
can you time my wheel notches
how do i know my scroll pace
benchmark my scroll wheel
my scroll is 30/s too slow?
look at my scroll timings
tell me if my scroll is bad
only 5 perfect out of 40 jumps
record my scroll and score it
evaluate my scroll rhythm
my intervals are 16 17 35 16
is my wheel speed ok
can you test how i scroll
my gaps are 18 22 19 25 21
i scroll at 55/s, any good
hit 12 out of 40 hops, how bad is that
i have no idea how fast my finger goes
measure my wheel speed please
rate these 14 15 13 30 16 12
got 30 perfs in 50 jumps on kz
is 80 clicks a second too much
how do i find out if i spin too fast
only 3 of 20 jumps worked in cs2
wheel tester says 35 per second, thoughts
here are my timings 24 26 23 25
is there somewhere i can spin and get a score
landed 45 of 100 on a bhop map
can you tell whether my rolling is steady
8 9 8 10 9 8 11 ms, how does that look
i want to see my own notch timing
doing about 25 notches a second, am i slow
grade my wheel technique
kztimer says i hit 18 of 30
check whether my finger is the problem
i recorded my wheel clicks, can you read them
my scroll came out at 62/s
zero clean hops out of 15, is my scroll off
what do you make of 20 41 19 38 22
let me do a scroll test
i changed my grip, can we measure my roll again
70 good hops from 90 tries, decent
am i scrolling right
time my wheel for me
averaging 48/s in classic kz, should i adjust
got 9/25 perfs today
analyze 17 17 18 16 19 17 18 20
31ms 28ms 40ms 35ms rate it
11 6 7 6 9 13 ms
gaps: 9, 8, 12, 7, 10, 9
tester says 35/s
hit 31 perfs out of 100
is my scroll too slow can u check
70 notches per second too much?
18 22 19 25 17 hows that
i scroll 48/s is it ok
chek these 20,21,45,18,22
150 jumps 52 perfs am i bad
14 15 13 19 21 15 16 good?
did 50 hops and 27 were perfect
9 of 20 perfect, decent?
only 4 perfs in 30 jumps lol
12/40 perfs good or bad
200 hops 118 perfs thoughts
judge my scrolling pls
my gaps r 16 16 24 16 8 16 24 32
62/s scroll ok?
went 17/60 today
mesure my wheel speed
can u test my scroll
how do i find out how fast im scrolling
44 perfs from 80 hops
23 perfs in 70 hops ok?
tester site spat out 42 notches a second, verdict?
where may I have my wheel speed measured?
averaging 55/s on the wheel, w or l
18 22 19 31 17 20 are my gaps, roast them
friend, examine my scrolling please
grade this flick 21,20,23,22
12ms 14ms 11ms 13ms 40ms, this is bad yes?
landed 23 perfs over 60 hops, respectable for a pensioner?
went 9 for 50 on perfs tonight, diagnose me
can you time my finger on the wheel
no clue how quick i actually spin, got a test
put my scroll technique on the scales
from 100 jumps i made 48 perfect, is level good?
clocked my wheel at 70/s, am i cooked
logged 24 26 25 48 23 27 25, spot anything ugly
my roller does 35/s, too sleepy?
31 perfs in 80 hops, mid or goated
18 21 17 25 19 22 are these gaps fine
i spin 55/s, verdict
landed 23 perfs out of 60 hops, am i trash
can you measure how rapid my finger rolls
want make test of my scroll
here my intervals 12 14 31 13 15
is 40 notches per second alright
from 100 jumps only 35 perfect, normal or no
benchmark my mwheel pls
where can i clock my scrolling
went 9 for 20 on perfs, w or l
evaluate these timings 30 28 33 29
control please whether my wheel tempo is correct
tested 70/s, too much
is my spin any good, time it
12 perfect from 50 tries, opinion
gaps were 8, 9, 7, 11, 8, 10, 9, 12, 14, 9 ms
hit 14 perfs in 50 hops today, am i trash
i scroll about 70/s is that too much
tester site says 35 notches a second, good or bad
only 3 out of 25 were perfs :(
62/100 perfs, decent?
can u test my scrolling
19 17 22 16 25 18 20 31 thoughts?
is there a way to mesure how quick my wheel goes
got 4 outta 30 perfs is that mid
i roll 40/s is good or weak mano
18 17 22 16 19 31 18 17 20 19 norm?
63 perfs from 100 today)) rate it
Is there a way to measure how well I spin the wheel?
70/s scroll, overkill?
I have logged my wheel: 12, 25, 13, 40, 11, 27, 14, 33 ms. Your opinion?
I want to make a scroll test now
be honest is 11 good ones from 50 tries embarassing
21 19 24 20 22 18
i am doing around 30 notches per second, sufficient or not
clocked meself at 48/s any good
went 17 for 40 on perfs after smoko`,
};
