import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "What are my odds, and my best pace?",
  bareNumbers: { gap: [8, 50], fps: [64, 1000] },
  card: "uneven",
  examples: `
what are my odds of a perf
what perf rate should i expect
chance to perf at 20ms and 250 fps
odds with a notch every 17 ms
how fast should i scroll
what is the best scroll speed
ideal time between scrolls
how many notches per second is best
what is the max perf rate
is 35% perfs good
perf chance after a 200 unit drop
odds of a perf with no cooldown
sv_jump_spam_penalty_time 0 what is my perf rate
perf rate in kzt
best scroll pace for 1.6
what % of hops will i perf with 20ms between notches
optimal scroll pace?
how fast shud i spin the wheel
odds of a perf at 256 fps scrolling every 16ms
perf chance landing on a 32 unit higher box
dropping 64 units whats my perf probability
whats the best perf rate a legit human can get
ideal ms between scroll clicks for cs2
chance to perf on csgo 64 tick
server cooldown is 30ms, how quick do i scroll then
35ms gaps 300fps, expected perfs?
kzt perf odds with a 12 ms gap
how many notches per second shoud i aim for
what speed of the roller is best for make perfect jump
if i scroll every 8 ms how often do i hit
how likely is a perf in simplekz
gimme the sweet spot for scrolling on 192 fps
fast flick or slow roll on the wheel?
is scrolling harder actually better
25ms per tick of the wheel, hit rate?
whats a realistic perf percentage at 400fps
scrol speed to maximize perfs
with no cooldown and 10ms gaps would i hit every hop
calc my chances: 18ms spacing, 320 fps, 48 unit drop
what tempo do good hoppers roll the wheel at
perf probabilty in 1.6
what are my perf odds with 20ms between notches
ideal scroll pace at 250 fps
chance to perf with 30ms gaps at 400 fps
what perf % is realistic in mm
perf chance on 128 tick csgo
odds of a perf off a 64 unit drop
perf rate landing on a box 32 units higher
best scroll speed if server cooldown is 10ms
how many notches per second is optimal
expected perf ratio in skz
1.6 perf odds with a notch every 12ms
scroll fast or slow?
is it better to spam the wheel or roll it gently
how many ms between scrolls should i aim for
25ms gap on ckz what percent do i hit
how likely is a perf on 64 tick csgo
which speed of wheel is most good for perfect jump
perf chanse at 144 fps
16ms notches, 300 fps, odds?
whats the sweet spot for wheel speed
best scroll speed for bhop
chance of hitting a perfect hop
what perf rate can i expect
ideal ms between scroll notches
should i scroll fast or slow
perf chance with 20ms gaps
what are my perf odds at 144 fps
what percent of hops can be perfect
optimal scroll pace in cs2
how quickly do i spin the wheel
best mwheel speed for perfs
probability of a perfect bhop
how often should i hit perfs
whats the highest legit perf percentage
perf rate at 256 fps with 18ms gaps
how hard should i flick the scroll wheel
what scroll rate gives the most perfs
perf odds on a 64 unit drop
perf chance jumping up 32 units
perf rate in csgo 128 tick
what is a normal perf ratio
how likely am i to hit a bhop
calculate my perf chance
what gap should i aim for
would scrolling slower get me more perfs
best scrolling tempo for bunny hops
how many clicks a second should i scroll
hit rate with 30ms between notches
perf odds with a 10ms cooldown
what is the sweet spot for scrolling
do i need to scroll faster
expected bhop success rate at 128 fps
best scroll speed for kztimer
how many perfs will i get on average
perf percentage in cs 1.6
what speed do pros scroll at
how fast do i roll my mousewheel
how fast should i spin the wheel in cs2
what are my odds with 20ms between notches
how many of my hops should land clean at 128 fps
should i flick the wheel or roll it gently
best scroll pace for classic kz
what percent of hops can a normal person hit
chance of a perf on csgo 64 tick
how often will i hit hops in kztimer
ideal time between wheel clicks
perf odds dropping 64 units
chance of a clean hop onto a 32 unit box
what wheel speed works at 256 fps
would scrolling slower get me more good jumps
30ms gaps at 192 fps, what do i hit
how likely is a perfect jump in simplekz
how quickly do i roll the wheel in 1.6
best pace when the server cooldown is 10ms
how many clicks per second should i aim for
what hit rate is realistic on legacy jump
is there a sweet spot for wheel speed
odds of keeping speed on one hop in 128 tick csgo
out of ten jumps how many should work
if i click every 16ms how often do i perf
what is the highest success rate without cheats
tell me what tempo to scroll at
my notches are 40ms apart, what are my chances
how hard should i rip the wheel in premier
expected perf percentage at 300 fps
what scroll speed should i practice for vanilla kz
odds of a good hop with no jump cooldown
what are my chances per landing in cs2
how slow can i scroll and still hit half
best notch spacing for an 18 unit drop
do i need a quick scroll for kztimer
playing at 64 fps, how often will my hops connect
odds landing on a box 32 units higher with 18ms gaps
40ms between clicks how often do i hit
slow scroll or fast flick whats better
what percent of hops can a legit player perf
perf odds at 300fps
best notch timing for 375 fps
best pace if cooldown is 20ms
22 ms notches on 144 fps odds
8ms gaps 400 fps how many would i perf
16ms gap on csgo 128 odds
what scroll tempo shoud i aim for
legacy jump 14ms gap hit rate
how fast to scroll at 500fps
server cooldown is 10ms how fast can i scroll
10ms scroll in 1.6 perf odds
25ms spacing on simplekz, chances?
recomended notches per second?
how fast shoud i spin the wheel
at 240 fps how many hops should i be hitting
what perf rate is possible in csgo 64 tick
whats the ideal scroll speed
one notch every 30 ms, odds?
expected perf % in 1.6 at 100 fps
perf % droping 128 units
20ms gap at 250 fps what % do i hit
chance of a perf with 15ms between notches
perf chance off a 64 unit drop
best scroll pace on kzt
how quick i need roll the wheel for most perfect
jumping up 18 units whats my perf chance
probabilty of perf with 17 ms scroll
250 fps, 19ms gap, 40 unit drop, chances
how many ms between scrols is optimal
12ms gap perf chance
with 0 cooldown and 5ms gap whats my rate
28ms gaps what r my odds
how briskly ought one to turn the wheel?
whats the sweet spot for clicks per second on the wheel
notches 20ms apart, what slice of my landings come out perfect
give me a target scroll cadence to drill
if i set cooldown to 10ms what perf percentage will players get
do i rip the wheel or roll it chill
perf odds hopping onto a 32 unit crate
realistic ceiling on legit perf percentage?
dropping 64 units, how likely am i to nail the hop
csgo 128 tick, 16ms notches, expected perf ratio?
at 144 fps what fraction of hops will stick
crunch my chances at 256 fps with 18 ms spacing
probability of perfect with 25 ms each notch, please calculate
what hit percentage can a human expect on kztimer
how many milliseconds shall lie between two wheel clicks optimally
bro what tempo of roller gives maximum perfs
how hard should i crank the wheel for max hits
with 30 ms between bumps how often i get perfect
Pray tell, how many notches each second is ideal?
on 300 fps which rolling pace pays best
ckz perf expectancy with 22ms spacing
what percent do i hit with 20 ms between clicks of the wheel
ideal tempo for spinning the wheel
how quick must i turn the little roller
likelihood of a perf at 250 fps with 18ms spacing
which probability has one perfect jump
flick the wheel hard or roll it gently
how many notches a second is optimal
expected hit ratio in cs2 with 25ms intervals
what success rate can a legit scroller reach
odds of perfing a 64 unit drop
with which velocity i should rotate mouse wheel
chance to nail the hop onto a 32 unit crate
best cadence for mwheel jumps
what share of hops connect at 128 fps
my server has a 10ms cooldown, what pace works best
is one in two perfs the most i can expect
how many milliseconds should separate the bumps
perf percentage on kztimer with 15ms gaps
right briskness for the scroll finger
how often should a normal person land it
perf chances with a notch every 30ms
roll wheel fast or slow, what is more profit
what scrolling frequency gives the most hits
whats my perf chance with 18ms between notches
chance to perf after a 64 unit drop
how many notches per sec should i aim for
how fast am i meant to spin the wheel
what % can a legit player even hit in cs2
perf odds on simplekz
how hard do good players actually scroll
ideal scroll speed on 128 tick csgo?
odds of a perf at 250 fps scrolling every 22 ms
server has a 30ms jump cooldown, what pace shoud i scroll
is 16ms spacing the sweet spot for scrolling
how likley is a perf jumping onto a 32u box
slow roll or flick the wheel, which hits more
how fast r u sposed to roll the wheel
falling 64 units what the chance of perfect
perf rate on kzt with 16ms between notch
bhop to block 32 units higher, percent of perf?
What were the odds of a perfect hop in 1.6 with a notch every 20 ms?
if i set jump cooldown to 0ms what perf rate do players get
perf odds with 10ms server cooldown and 12ms scroll gap
ideal notches per sec go
Please calculate the perf probability for 18 ms spacing at 250 fps
Which interval between the notches is the optimum?
Perf chance in CS:GO 64 tick with 15 ms gaps?
should i scroll like slow and gentle or really whip it
scrol speed?
25ms gap perf%
on 128 tick csgo how much was perf chance
at what pace to rotate wheel for maximum perfs
how hard am i meant to be fanging the wheel
dropping 120 units off a roof, whats me shot at a perf`,
};
