import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "Which fps cap should I use?",
  bareNumbers: { fps: [60, 1000], versus: [60, 1000] },
  card: "fps_max",
  examples: `
what fps_max should i set
which fps cap is best for bhop
is 300 fps good
is 144 a good cap
my cap is 240
fps_max 400
250
240 fps
300
375?
144
500
144 fps
360 fps
200fps?
999 fps
would 500 beat 375
is 312 better than 300
is 99.5 right in 1.6
thinking of moving from 300 to 250
best fps for bhopping
should i cap my fps or leave it uncapped
i get 200-350 fps what should i cap at
my pc holds 280, what cap
i have a 240hz monitor, which cap
is 165 fine with a 165hz screen
250 or 300?
240 vs 250
best fps in cs 1.6
what com_maxfps for quake 3
quake 3 fps cap
quakeworld fps cap
q3 fps
does fps matter in kzt
does my fps cap matter on ckz
what do i lock my frames at
check my autoexec
is my config ok
yo whats the meta frame cap for hopping rn
capped at 237, keep or change
fps_max 0 ok for bhop?
192 or 256 which hops better
165hz panel, gimme a cap
pc holds like 280 stable wat should i lock it to
hello sirs my computer make 150-200 fps which limit is good for bunny
rate my cap: 333
worth going from 300 to 320?
360hz and a solid 520 frames, where do i cap
bset fps for bhoping
been on 144 fps forever cus my brother set it up like that, am i griefing myself
com_maxfps for q3?
cs 1.6 100 fps or 99.5
ckz players what do u lock frames at
laptop barely keeps 90fps, any cap that helps
is 500 overkil as a cap
fpsmax 999 gang, good or nah
should i just leave frames unlimited
my friend swears by 64 fps and i run 400, whos right
fps cap pls
i play 141 cap on 144hz is it bad
what to cap at on csgo 128 tick
frames bounce between 220 and 340 depending on map, pick me a number
250fps v 300fps
which framerate do u reccomend for a 75hz monitor
is 288 fps any good on legacy jump servers
got a new gpu!! never under 600 now. ideal limit?
thoughts on fps_max 448
locked 60 fps, am i cooked
ok so 180hz screen and i sit around 310 frames, what do i type in console for the cap
384 > 375 or other way round for caps
tf do i set maxfps to in quake 2
some streamer said cap 128, legit?
potato pc 110fps tops. cap?
i am use limit 200, it is correct for jumps?
settle a bet, 240 cap or 480 cap
just bought a 540hz zowie, frame limit sugestions
best framerate for vanilla cs2 hops
420 fps cap for the meme, does it hurt me
how many frames do i want
just give me a cap that works im so done
been on fps_max 360 for a year, is it trash for hops
192 or 256 for bhop
165hz panel, wat cap
pc holds 280 on mirage what do i lock it at
i bounce between 190 and 260 frames in premier, cap?
is 333 still the magic number in q3
99.5 vs 100 fps in 1.6
best fps_max for ckz
hello friend which fps limit is good for the bunny jump
capped 144 on a 144hz, ok?
shoud i go uncapped
fps_max 500 any good
im on 300, mate says 250 is better, who is right
laptop barely keeps 110 fps, which cap
360hz and stable 450 fps, pick my cap
quakeworld 77 fps ok?
what maxfps for quake 2
rate my cap: 237
fps for kztimer?
is 64 fps realy worth it for hops
does fps matter for bhop
will more frames get me more perfs
fps_max 200 ok for hopping?
375 vs 500 which one
75hz office monitor, best cap
running 280 cap on 280hz should i change
i get 500-650 fps wat do i limit to
what cap on legacy jump servers
125 or 250 in quake 3
ok so i upgraded my cpu and now it never dips under 380, what should fps_max be
is locking to 120 dumb
bhop fps cap?
my fps max is 999 is it bad
framerate to use for simplekz
is 312 a good cap
240hz here, what do i set fps max to
stay on 400 or drop to 250
what fps cap should i use
best fps for bhop in cs2
what should i set fps_max to
best framerate for bunny hopping
is 144 fps good for bhop
is fps_max 400 fine for hopping
should i cap at 128 or 256
best cap for a 240hz monitor
my pc holds 300 fps what cap
should i play capped or uncapped
what frame limit do you recommend
is 60 fps enough to bhop
240 vs 250 fps for bhop
i get 200 to 280 fps what cap
which max fps gives the most perfs
what fps do good bhoppers use
is unlimited fps bad for bhops
i have a 144hz screen what fps
is my 300 cap any good
should i lower my fps for bhop
optimal frame cap for kz
is 64 fps better than 128
what cap for a low end laptop
give me a good fps_max value
should i limit my frame rate
im locked at 165 is that ok
165hz and stable 220 fps best cap
is fps_max 0 good for bhopping
best fps for cs 1.6 bhop
how many frames do i need to bhop
should i change my 200 fps cap
compare 192 and 320 fps
what fps lock is meta
my potato only gets 90 fps what cap
which fps caps should i avoid
recommended fps setting for 360hz
can i bhop on 500 fps
pick a frame cap for me
does 125 fps work for bhops
what should i lock my frames to in cs2
is 144 a good cap for hopping
128 or 256 fps for bhop
my pc holds 300 fps, where do i limit it
got a 240hz monitor, what cap should i run
frames bounce between 180 and 260, what do i set
best frame limit for classic kz
i play locked at 400, should i change it
my laptop barely manages 90 fps, what limit works
should i leave my frames unlimited
what number goes after fps_max
friend told me to lock at 64, good idea
would 250 hop better than 300
165hz screen and a steady 220 fps, pick my limit
best cap on legacy jump servers
hops got worse after locking to 200 fps
what framerate do good cs2 hoppers use
just give me a frame limit that works
i never dip below 350 fps, what should i choose
am i hurting my hops by playing at 60 fps
is it worth dropping from 360 fps to 192
what fps for csgo 128 tick hopping
which frame cap should i use in cs 1.6
stuck with a 75hz display, best lock for jumps
new graphics card does 500 fps, where should i hold it
is 237 fine or should i round it
i want smooth aim and decent hops, which framerate
my frames sink to 140 in premier, what cap is safe
rate my fps_max 320
should i match my frame limit to my 144hz monitor
torn between locking at 120 and 125
what fps should i play kztimer on
lowest frame lock that still hops well
my config says fps_max 999, keep it
which cap gets me the most clean jumps in matchmaking
should my cap be a multiple of 64
my pc never drops under 600 what shoud i limit at
csgo 64 tick with 300 cap good?
between 350 and 480 fps usually, pick me a cap
laptop only holds 110 fps what do i set
quake 2 at 120 fps fine?
runing 165 cap with 165hz
best framerate for ckz
cs 1.6 fps_max 100 or 131
i cap at 350 but only hold 260 in fights
240 vs 250 on a 240hz
cap is 230, pc can hold 390
what do i put fps_mxa to
thinking of going from 200 to 188
60hz office monitor, 150 fps steady, best setting
using 600 cap with 540hz
what fps for quakeworld
potato pc 90-130 fps, cap?
should i just play uncapped
250 or 256
cap 220 on legacy jump fine?
144hz, i get 200-260, capped 190 atm
is more fps allways better for bhop
192 v 190 which one
best cap for 200hz
300 versus 500
my cap 200 is good or no friend
i hold 330 most maps wat cap
fps_max 260 gud?
is 160 to low for a cap
q3 125 vs 333
friend says 64 fps is the secret, im on 320. who wins
thougts on 384 fps
is 500 beter than 375
ckz on 256 fps ok?
would 625 beat my 400
is 312 a good cap in cs2
i get like 180-240 on mirage what do i lock to
is 180 alright
stable 420 fps, 240hz, gimme a number
got a new gpu, it holds 510 now, old cap is 250, raise it?
copied 450 from a streamer, is it any good for bhop
is 256 good since its 4x64 or is that a myth
125fps still good?
180hz, 220 to 310 fps, what would u run
375 or 400 for hops
rate my cap 237
does 120 fps lock hurt my hops
128 or 125
cap for csgo 128 tick?
280 cap 280hz yay or nay
wich cap is best for bhoping
360hz oled just arrived, what fps max
480hz and 700 steady, where to cap
anyone tried 438 fps
170hz screen best limit?
120hz laptop holds 140, limit?
fps_max 300 ok for hops?
locked at 270 rn, keep it?
fps_max 0 or lock it
fps 340 keep or chnage
fpsmax 999 any good
165hz and pc holds 280, cap?
been on 360 forever should i change it
compare 288 and 313
capped 144 on a 144hz, bad?
fps cap recs pls
hello i have 75hz monitor how much fps i must put
is 99 right for 1.6
does my fps even matter for hops
is 210 a decent cap
internet cafe computer gives only 110 fps, what limit please
is capping at 400 lowkey trolling my hops
my screen is of 165 hertz, how many images per second I put
Returning after twenty years. Which frame limit suits a 144 Hz monitor?
leave frames unlimited or rein them in?
surf buddy swears by locking at 320, he onto something?
my potato wobbles from 140 to 190 fps, where put the ceiling
brother i sit on 250 lock, is normal or change?
would dropping from 300 fps to 250 buy me anything
i ran 125 fps forever, keep it for cs2?
360hz panel, machine never dips under 500, gimme a cap
just spit out the sweatiest fps for hopping
Hello, I play since years with 240 fps. Makes this sense?
rate the cap: 165
torn between 256 and 300 frames, settle it
teacher, 128 fps or 192 fps, which jumps more nicely?
need one fps_max value to pin for our regulars
ckz grinder here, pick me a framerate
mano which fps you recommend for the bunny
yo unc my rig holds 340, what number do i lock it at
laptop throttles down to 90 fps, pick my limit
Would 500 frames serve me better than 375?
abi my lock is 200, approve or no
240hz and a steady 420 frames, dial me in
we run legacy jump, what framerate should folks pick
is 999 fps cap galaxy brain or clown
choose for me the number of frames, i trust you
been parked at 288 fps for months, worth moving?
cousin says 180 fps, i say 220, who has reason
ancient 75 hz office screen, what cap for hopping
what number do i lock my frames at for bunny
is 144 a decent framerate ceiling for hopping
250 or 300 fps cap, who wins
my monitor 165 hz, which limit i put mano
potato laptop holds 110 frames, pick my lock
brother tell best fps_max for cs2 please
i have my pictures per second on 400 limited, is good
streamer runs uncapped, should i copy him
pc floats between 280 and 350, where do i pin it
is locking at 128 cooked
been away eight years, is fps_max 300 still the standard
recommend a frame restriction for a 240hz panel
would dropping my cap from 360 to 256 help
sweet spot framerate for bunnies
how much frames must i set for good jumping
rate my fps lock, 187
which cap suits a 360hz screen when my rig sustains 420
should i throttle my framerate or leave it unlimited
fps_max 64 yay or nay
give me magic fps number, friend
tell me one value to type after fps_max
192 against 256 frames, which hops nicer
school notebook manages 75 frames, what limit then
is 500 overkill as a frame cap
new graphics card, what should i lock it to
my buddy swears by a 125 cap, is he right
office display 60hz, choose frame limit for me
most bunny friendly fps setting
potato pc barely holds 90, any cap worth using
capped at 375 rn, keep it?
100 fps still the go to in cs 1.6?
waht fps do ppl lock to on kztimer
fps_max 600 any good for ckz
optimal framerate for bhoping pls
my laptop sits around 140-190 fps what shoud i lock it to
need a cap that works for premier and movement, dont wanna keep switching
i get 500+ fps stable on a 280hz screen, where do i cap
been on 300 cap forever, should i change it
165hz panel, whats the move for a frame cap
125 vs 333 in q3
rate my setup: cap 237, 240hz
friend swears by 192 but i run 256, whos right
switched to fps_max 350 and now hops are hit or miss
250 or 500 for bhops boys
hello sorry for english, i have 360hz monitor and pc hold 420 fps, which limit is good for bunny
is fps_max 144 trolling
just got a new pc, what do i put fps max at for hopping
uncapped or capped for hops?
would i hit more going from 200 to 320 fps
what cap should i run on a 75hz office monitor lol
bro my laptop only pushes like 90 fps wat do i lock it to
is 60 cap cooked for bhopping
120 or 144 wich one more hops
mano my pc stay between 180 and 260 fps, which limit i put?
monitor 165hz, qual fps_max for bhop
i use 300 of cap, ta bom?
ckz what fps is meta now
500 against 375 cap, which gives more perf
Back after fifteen years. Is fps_max 101 still the thing to use in CS2?
Reinstalled 1.6 for nostalgia. What should the frame limit be?
The machine manages a steady 200 on a 75 Hz screen. Suggested cap?
we run legacy jump, what cap do i recomend in the motd
360hz, never dip under 520. cap?
fps_max 0 throwing for hops?
256 v 320
running 999 cap any downside
com_maxfps for q3 defrag, still 125?
q2 framerate sweet spot for movement
Actually I use 312 as limit, makes this sense?
187 or 190, is there a measurable diference?
My 1% lows are 280, panel has 240 Hz. What shall I set?
i copied some streamers config and it has fps_max 240 in it, should i leave that alone or
my screen says 144hz on the box if that helps, which fps number do i type
cap 4 bhop
288 ok?
hold 400ish, cap
bhai one doubt, getting 130-170 fps only, what to lock
locked at 125 on 60hz moniter, is it fine na
should i keep 200 or go for 250
best cap for cs2 hopping pls sugest
oi mate rig sits on 340 all day, what do i chuck in fps_max
reckon 165 is a dud cap or nah
tossing up between 360 and 437
got a 280hz screen on special, whats the cap for that`,
};
