import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "When exactly does a press work?",
  card: "window",
  examples: `
how long is the perf window
how many ms do i have to hit a perf
show me the bhop window
how big is the window after a drop
draw the timing window
draw me the perf window
can i see a diagram of the hop timing
how many ms do i get to hit a perf
how tight is the timing on a perfect hop
bhop window lenght?
how much leeway is there around the landing
visualise the landing window for me
how tight is the bhop window
show perf window pls
perf windwo length?
how many ms is the bhop window
show me the perf window
draw the jump timing window
how big is the perfect hop window
how tight is bhop timing
how much time do i have to perf
perf window size in cs2
how wide is the jump window
graph the bhop window for me
how many milliseconds to hit a perfect bhop
is the perf window one tick
diagram of the perfect jump window
whats the margin of error for perfs
how precise does a perf have to be
how much leeway does a bhop have
how many milliseconds do i get to hit a hop
draw the timing window for me
how tight is the timing in cs2
show me how much room for error i have
can i see a picture of the jump timing
how wide is the sweet spot on landing
how big is the window in classic kz
is the margin shorter than one frame
graph the moment where a hop counts
how much leeway does kztimer give
how long before the chance to hop is gone
window length on 128 tick csgo
visualize the good zone around touchdown
how precise must i be in milliseconds
how small is the timing slot on legacy jump
how long do i have to hit a perfect hop
how tight is perf timing in ms
how many ms is the perf window
graph of the bhop window pls
is the window a full tick or half
show me how big the windwo is
how wide is the time slot for perfect jump exactly
plot where a press counts around touchdown
is the window a whole tick long or less
i learn with eyes, give picture of jump timing
timeline graphic of early versus perfect versus late please
sketch the perf window for me
got a diagram of the landing window for our guide channel
the perfect interval, it lasts how long?
how much wiggle room do i get on a perf
just how razor thin is the perf timing
how many milliseconds of leeway does a perfect hop allow?
perf window size, numbers pls
how many milliseconds do i get to hit a perf
how wide is the margin for a perfect hop
show picture of the good moment for jump
how much leeway is there on landing
graph of the perf zone please
how big is the time slot for a clean bunny
what tolerance does the jump timing have
visualize how tight the hop timing is
duration of the sweet spot in ms
is the opening for a perf really that tiny
diagram of early versus perfect versus late
perf windwo size?
draw me the timing window
how tight is the bhop timing actually
draw me perf window
How many milliseconds of grace does one get these days?
need a graphic of the hop timing window to pin
show me how tight the timing is in cs2, picture preferably
window ms`,
};
