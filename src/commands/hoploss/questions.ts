import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "What does a late hop cost?",
  bareNumbers: { speed: [100, 1000] },
  card: "speedloss",
  examples: `
how much speed do i lose if i am 1 tick late
speed lost at 3 fog
what does a missed perf cost
how much does a late hop lose at 300 speed
how much speed do i lose at 2 fog in 1.6
how much speed does fog 3 cost
at 280 u/s and 2 frames on ground what am i left with
1.6 fog4 at 290 speed, loss?
whats the price in velocity of a slightly late hop
speed lost per ground tick table pls
5 frames on the floor going 350, how bad
how many units does fricton eat at fog 2 in kztimer
if i jump late how much slower do i get
fog 6 from 275, whats left
2 frames on ground at 280 speed, whats left
fog 4 loss in 1.6
how many units do i drop if im a tick late
late hop at 350 in kzt how much do i loose
friction loss for 5 ground frames
fog 2 at 295 in cs 1.6 how much gone
how much speed does a late hop lose
speed lost at fog 3
how much does a missed perf cost
speed loss for 2 frames on ground
how much velocity do i lose per ground frame
fog 4 at 300 speed whats left
how much does friction take each tick
whats the penalty for jumping late
how many units does fog 2 cost
late hop speed loss in 1.6
how much slower is a non perf
calculate speed loss at 280 fog 5
how bad is jumping one tick late
show speed loss by frames on ground
how much speed is left after a mistimed hop
cost of a late jump at 350 speed
how much speed does one late hop cost
what do i lose sitting 3 frames on the ground
landing at 300 and jumping late, what is left
how expensive is a slightly late jump in 1.6
speed lost at fog 2
how many units does friction take each tick
cost of missing a hop in kztimer
going 280 with 4 ground frames, how slow after
if i linger on the floor how much do i drop
show speed left for each frame i am late
how bad is a delayed jump in cs2, in numbers
fog 5 at 350 speed, what remains
what percent goes when i jump a hair late
how quickly does the floor drain 400 speed
late hop penalty on csgo 64 tick
how much slower is fog 3 than a perf
5 frames on the floor how much loss
fog 3 at 400 ups quake 3
speed after fog2 on kzt from 350
fog 2 at 286 loss?
fog 4 at 300 in 1.6
2 frames on ground at 280 what am i left with
how many units do i lose on a late hop
skz fog 3 at 330 how much gone
cost of fog 4
going 270 and jump late how much do i loose
friction loss per ground frame table
6 ground frames from 250 whats left
chart the friction tax per grounded frame
how expensive is each extra tick on the ground
exit speed after fog 6 from 350
if i whiff the perf by a hair how much speed gets yoinked
how many units does one tardy hop cost me?
two frames on floor with speed 290, how much remains
in 1.6 how much does fog 4 shave off
whats the damage for a fog 3 at 320 speed
coming in at 400 and jumping late, what do i keep
kzt fog2 penalty in units?
quake 3, three frames on the deck, ups lost?
please calculate lost velocity for 5 ground frames
how much velocity does one late hop cost
speed left after 3 frames on ground at 300
fog 2 penalty in 1.6
how many units friction eats per ground tick
i arrive with 350 and jump late, what remains
price of touching the floor for 4 frames
table of slowdown by ground frames
how expensive is a slightly delayed jump
calculate the loss for fog 5
going 280, stuck on the floor 2 ticks, damage
how much slower becomes one with a tardy jump
how many u/s get shaved off a missed perf
how much does a fog 3 cost me at 280 speed
speed left after fog4 from 350
if im a tick late how much vel do i drop
2 frames on ground in 1.6, how many units gone
if i jump little late how much velocity i loose
fog 3 at 340 speed, how much i lose
What does a second frame on the ground cost me in 1.6?
one tick late = how many units gone
4 frames grounded from 320, whats left
Speed loss table per ground frame please
fog2 loss
land at 290 and fluff the perf, how much do i cop`,
};
