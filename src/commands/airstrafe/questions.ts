import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "How should I strafe?",
  bareNumbers: { speed: [100, 3500] },
  card: "airstrafe",
  examples: `
how many strafes per jump
how fast should i turn my mouse
how fast do i turn at 280 speed
best strafe angle
how much speed can i gain in one jump
how many strafes per jump is best
how fast do i turn my mouse at 300 speed
max gain in one jump starting from 250
optimal turn rate csgo 128
degrees per second at 400 ups in ckz
2 or 4 strafs each hop?
how much velocity can one hop add in 1.6
am i supposed to swing the mouse slower at 500 vel
ideal yaw speed quakeworld
max gain in one jump from 250
optimal turn rate in 1.6
degrees per second at 400 ups in qw
speed gain per hop on ckz
how quick should i swipe at 275 u/s
how much speed can i gain per jump
best turn rate at 300 speed
optimal strafe angle at 250 speed
how many degrees per second should i turn
max gain in one hop
how fast do i swipe when strafing
ideal number of strafes in cs2
should i strafe faster or slower
how wide should my strafes be
speed gain per jump in 1.6
best mouse speed for airstrafing
is two strafes a hop enough
how far do i turn each strafe
how much velocity do perfect strafes add
how fast should i move my mouse midair
how many strafes per jump at 250 speed
how much speed can one jump add in cs2
best turn rate at 400 speed
how wide should my swings be in kztimer
how many times do i switch sides each hop
max gain per jump in 1.6
should i swing slower once i reach 500
ideal mouse sweep for classic kz
taking off at 276, how fast can i land
are two wiggles per jump enough
how quickly do i turn in quakeworld
am i whipping my view too quickly in the air
best strafe count for simplekz
how much do perfect strafes add on 128 tick
gain per hop csgo 128 at 260
degrees per second for best gain
turn speed for 350 on kzt
max gain in one jump from 285
2 or 4 stafes each hop
am i turning too fast in the air
takeoff 245 how much can i gian
at 300 speed how many strafes
optimal turn rate at 400 in ckz
how fast do i turn at 250 speed
how much speed can 1 jump give in 1.6
mouse speed for strafing at 320 u/s
mano how many curves i do in each jump
at 800 units off the ramp how quick should i turn
how many wiggles should i cram into one jump
taking off at 250, best case landing speed?
quakeworld turn rate at 450 ups please
what is the most velocity a single leap can add?
four strafes or eight per hop, what pays more
degrees per second to swing at 300 speed?
optimal yaw rate for skz
max gain per airtime in 1.6
how rapid must go the mouse when flying
should my sweeps get slower as i go faster
how quickly should i swing my mouse midair
optimal degrees per second at 300 speed
how many strafes fit in one jump
max gain from a single hop in cs2
how many times left right i do in one flight
ideal turn rate at 400 velocity
two wide swings or six little wiggles per hop
how much can i accelerate per jump from 250
with what tempo must the camera rotate in air
best yaw speed for 1.6
am i supposed to whip the crosshair or glide it slowly
units gained per airtime on 128 tick csgo
max gain in one jump starting from 250?
degrees per sec for strafing at 500 vel in quakeworld
how quick do i move my mouse at 300 u/s
how many strafes should i do per hop
best turn rate on 64 tick csgo
how many strafe i make in one jump with 350 of speed
how much degrees for second i have to turn the mouse
skz optimal turn speed at 380
per-jump gain at 450ups in quakeworld
best yaw rate at 600 in q3
strafes/jump @ 275
how much speed one good jump will add from 250`,
};
