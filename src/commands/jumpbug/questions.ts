import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "Can I hit this jumpbug?",
  card: "jumpbug",
  examples: `
odds of hitting a jumpbug
jumpbug chance from a 200 unit drop
how long is the jumpbug window
is this jumpbug possible on 64 tick
jumpbug odds from a 400 unit fall
how many ms is the jb window
chance i jumpbug off nuke silo
falling 600u, how likley is the jump bug
jb success rate from 250 units up?
jumpbug odds from 500 units
how big is the jb window off nuke silo
chance to land a jumpbug on a 300u fall
how many ms for jumpbug timing
what are the odds of a jumpbug
jumpbug chance from 500 units
how likely is a jb
can i jumpbug from this height
how many ms to hit a jumpbug
jb odds on a 300 unit fall
jumpbug success rate in cs2
best fall height for a jumpbug
how tight is jumpbug timing
probability of landing a jump bug
calculate my jumpbug chance
how rare is hitting a jb
jumpbug window for a 1000 unit drop
how often do jumpbugs work
jumpbug odds at 128 fps
what are the odds of landing a jumpbug
jumpbug chance from a 500 unit fall
how tight is the jumpbug timing
how often can i cancel fall damage by uncrouching and jumping
how many milliseconds do i get for a jumpbug
chance to jumpbug off nuke silo
does a taller fall make my jumpbug odds worse
how many attempts does a jumpbug usually take
window for a jumpbug dropping 300 units
how likely is the no damage jump trick from heaven
can i jumpbug reliably in 1.6
calculate my jumpbug odds for this drop
what percent of jumpbugs land on 128 tick
how precise is the uncrouch jump from 800 units up
which fall height gives the best jumpbug chance
how many ms do i get for a jumpbug
how big is the jb window
800 unit fall can i jumbug it
jb success rate on a 300u drop
how often would a jump bug land from heaven
does a taller drop shrink the jb window
how tight is jb timing from 256 up
chance i clutch a jumpbug off nuke silo
how many tries on average before a jumpbug sticks
falling 800 units, jumpbug is realistic or dream?
mapping a 600u pit, how often will people land the jumpbug
need the jb window for a 350u plunge
is jumpbugging a 400 drop better than a coin flip
jumpbug success percentage please
jb odds off a 500 unit fall
calculate me the jumpbug for height 1000
how many milliseconds do I get to jumpbug from 300 units?
odds of a jumpbug from 500 units
how many ms do i have to hit a jb
chance to cancel fall damage off the nuke silo
jumpbug success percentage from a tall tower
how tight is the uncrouch jump timing on a big fall
my map has a 700 unit pit, how often will people jumpbug it
which probability for jump bug from roof
calculate jb window for a 300 drop
is a jumpbug from heaven a coin flip
how many tries does a jb usually take
does a bigger fall shrink the jumpbug window
jb hit rate, gimme numbers
can i jumpbug consistently from nuke silo or is it luck
how many ms is the jumpbug window
chance of hitting a jb off a 400 unit fall
jb from 400 units fall, what chance
how many ms i have for hit jumpbug
How likely is a jumpbug when falling from 250 units?
jb odds
worth learning jumpbugs off a 300 drop or are the odds shocking`,
};
