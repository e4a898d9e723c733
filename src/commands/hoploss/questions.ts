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
how much does a fog 3 cost me at 280 speed
speed left after fog4 from 350
if im a tick late how much vel do i drop
2 frames on ground in 1.6, how many units gone`,
};
