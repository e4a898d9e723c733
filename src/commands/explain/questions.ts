import type { TopicId } from "./topics.ts";

/** How players ask for each card, one question to a line. */
export const CARD_QUESTIONS: Record<TopicId, string> = {
  start: `
how to bhop
how do i bunnyhop in cs2
teach me to bhop
im new, where do i start
any tips for a beginner
how do i get better at bhopping
never hopped in my life where do i begin
teach me bunny hop
bhop for dummies pls
how ppl do the rabbit jump for go fast
basics of bhoping?
just watched phoon and i wanna learn that, got like 40 hours in the game
any tips for a total noob
step by step hop tutorial
never hit a bhop in my life where do i begin
teach me bunny hop please i am new
bhop basics for a silver
beginer guide to hopping?
explain bhopping like im five
i cannot bhop to save my life in this game
coming back after 15 years how do u even hop now
how do i bhop
how to bunny hop in cs2
im new where do i start
what are the bhop basics
beginner guide to bunnyhopping
what is bunny hopping
any bhop tips for a noob
how do i learn bhopping
give me a bhop tutorial
easiest way to start hopping
how do i get good at bhop
explain bhop step by step
how should i practice bhops
never bhopped before help me
can you still bhop in cs2
never hopped before, where do i begin
how do people bounce around so fast
teach me the bunny jumping thing
cs2 hopping for complete beginners
what should i practice first
i came from valorant and want to learn hopping
explain bhop like i am five
what do my hands actually do when hopping
i want to move like phoon
simple steps to chain jumps
what even is bunnyhopping
saw a guy skipping across mirage, how do i learn that
first day on a bhop map, any basics
i can only do one jump, teach me more
easiest way to get into hopping
any begginer tips
teach me bunnyhop
hello how to make bunny jump in cs2
how do ppl hop around so fast i wanna learn
what do i need to be able to bhop
new to this, what do i set up to start hopping
noob here step by step pls
quick guide for bhoping?
what should i practise first
never bhopped before where do i begin
came from valorant, how do i bhop
bhop basics pls
walk my little brother through the fundamentals
whats the bare minimum to get hopping
Explain bunnyhopping as you would to a retired plumber.
i am total novice, what to train first
need a beginner primer to pin for newcomers
teach me the bouncy thing phoon did
bhop crash course go
never hopped in my life, carry me
mano teach me the bunny from zero
i want jump like rabbit, from what begin
day one noob, hand me the recipe
surfed for years but flat ground hopping is alien, first steps?
teach me the bunny thing from zero
total noob here, where do i begin
how to jump like rabbit
i want to zoom around like the streamer
beginner tutorial please
how one learns the hare hopping
basics of bouncing around the map fast
never hopped in my life, first steps
explain bunnyhop like i am five
friend, i want learn jump jump go fast
crash course for a newbie
how do people skip along faster than running
any starter drills for hopping
little brother wants to learn hopping, simple steps
what is this kangaroo movement and how do i copy it
bhop tutorial for dummies
any tips to get better at hopping
2k hours and still cant string two hops together, gimme the basics
pls teach me bunny jump i am beginer
how do ppl do the bunny thing in tiktoks i just got the game
teach me from zero pls i only know surf never bhop
Walk me through the fundamentals again, I've forgoten the lot.
crash course for cs hopping pls, assume i know nothing
okay so my duo hops all the way to b and im just behind him jumping on the spot like an idiot, where do i even begin
total noob here, tell step by step hopping`,

  perf: `
what is a perf
what does perfect hop mean
what is a restored hop
what does deferred mean
whats a perf
what does restored hop mean
deferred hop?? eli5
what makes a jump count as perfect
diffrence between a perf and a normal hop
everyone keeps saying perfs and im too scared to ask
ppl keep saying perf wtf is that
deferred hop meaning
what makes a hop count as perfect
what is a perfect hop
what does perf mean
what counts as a perfect bhop
what is a deferred hop
perf vs normal jump difference
explain perfs to me
why do perfs matter
how do perfect jumps work
restored vs deferred whats the difference
what makes a hop perfect
define a perfect bunnyhop
what does hitting a perf do
what are perfs in kz
what does deferred jump mean
what is a deferred jump
why do people call some jumps perfect
what is that jump where you keep all your speed called
how is a perf different from a normal hop
kz players keep saying perf, meaning
how do i know a hop was clean
what happens in the engine on a perfect jump
restored versus deferred, what is the difference
does cs2 give my landing speed back on good hops
define a perfect bhop
my hud says perf, what did i do
are there different kinds of perfect hops
what does hitting a hop actually mean
diffrence between restored and deferred
wdym by perf
everyone says perfs, what are they
whats a restored hop
What qualifies a hop as perfect?
deferred versus restored, break it down
everyone keeps yapping about perfs, meaning?
how is a perf different from any old jump
so landing speed gets handed back on a good hop?
kz folks say i perfed, is that praise
restored hop, i not understand this term
please define the perfect jump in simple english
what does the game do internally when i perf
perf is short for performance or what
my hud said deferred, huh
does a deferred one still count as a perf
meaning of restored hop
what does deferred mean here
what counts as a perfect jump
chat keeps saying perfed, translate
how does the game decide a hop was clean
definition of a flawless bunny
what it means when jump is ideal
difference between restored and deferred
is a perf just a hop that keeps momentum
why does the game give my speed back on some landings
perfect hop, what is this animal
restored vs deferred hop whats the difference
everyone keeps saying perf, what does it mean
what counts as a perfect bhop anyway
whats a perf everyone keeps sayin it
What on earth is a restored hop?
deferred hop, define
What counts exactly as perfect for the engine?`,

  cooldown: `
sometimes i scroll and just dont jump
why do my jumps get ignored when i scroll fast
what is the jump cooldown
can you scroll too fast
spamming the wheel and nothing happens
why does the game ignore my jump
why does the game ignore my jumps when i spin the wheel hard
is there a jump spam penalty
i scroll like crazy and my guy stays glued to the floor
can u scroll TOO fast
how does the jump cooldwon work
more quick i scroll, less he jump. why
does every notch reset the antispam timer
freespin on my g502 gives me zero jumps
fast scrolling eats my inputs
the harder i spin the wheel the less i jump
does cs2 ignore jumps if u spam
free spin wheel and i just stick to the floor
is there a penalty for scroling too fast
why does the game eat my jumps when i flick the wheel hard
do extra notches lock out my jump
why does scrolling fast not work
why are my jumps getting ignored
is there a jump cooldown
does spamming jump hurt bhops
what is the jump spam penalty
why does the game eat my jumps
why cant i jump when i spam scroll
how does the cooldown work
does cs2 have anti spam for jumping
why is free spin scrolling bad
fast scrolling blocks my jump
is there a lockout between jump presses
why does slower scrolling work better
are jump inputs rate limited
i spam the wheel and nothing happens
the faster i scroll the less i jump
i spin like crazy and stay on the ground
does cs2 punish spamming jump
why are my jumps ignored when i rip the wheel
free spinning my wheel makes me not jump at all
gentle scrolling works better than fast, why
game eats my inputs when i mash
hard flicks leave me standing there in premier
why does more scrolling give fewer hops
do quick presses cancel each other
what happens when two clicks come too close together
how does the jump cooldown work
spamming worked in csgo but now nothing comes out
why does slower scrolling jump more reliably than spamming
do i lose perfs by scrolling faster
game eats my inputs if i spam
when i spin really fast it doesnt jump at all
is spinning as fast as possible the best way
whats the jump cooldwon
why do my jumps get ignored when i scroll hard
free spin wheel and im glued to the floor
can u scroll too fast
do ignored notches restart the jump timer
ripping the wheel glues me to the floor
Does the game punish overenthusiastic scrolling?
can one roll the wheel too quickly?
is there some anti spam lockout on jump
cs2 swallows my inputs whenever i machine gun them
unlocked my free spin wheel and now nothing registers
two presses very near, second is thrown away?
what is this jump spam penalty my regulars moan about
why does lazy scrolling beat my turbo flick
i spin roller like crazy and man stays on floor
the harder i spam the less i jump, make it make sense
why do my jumps get ignored when i spam
faster i scroll the worse it gets
is there an anti spam on jump
i spin wheel like crazy and character stays on floor
can you scroll too quickly
game eats my inputs when i rip the wheel
is there a lockout after each press
why is mashing punished
i heard about minimum pause between two jump commands
free spinning wheel gives zero jumps, why
is jumping rate limited
when i roll very strong nothing happens
does hammering the button block the next hop
why does lazy scrolling beat frantic scrolling
rapid fire scrolling jams my jump
why the game blocks my jump after many presses
is scroling too fast a thing
does the game punish u for spamming jump
half my scrolls dont even make me jump
unlocked the freespin on my g502 and now it eats all my jumps
why do i hit more when i scroll slower lol
when i spin the wheel super hard my guy just stays on the floor
i spin the wheel as hard as i can and he dont even jump 💀
My son says I scroll too quickly and the game discards it. Is he having me on?
does sv_jump_spam_penalty_time eat wheel inputs
Gives it a minimum pause between two jump inputs, else they are ignored?
i feel like the harder i try and the more i spam the less it jumps
gave the wheel a proper rip and old mate stayed glued to the floor`,

  window: `
when am i supposed to press jump
when should i scroll, before or after landing
what is the timing for a bhop
what is window shift
do i jump before or after touching the ground
when exactly should i start scrolling
what moment i must press the jump
cant figure out the timming of the press
at what moment should i scroll
whats the timing on landing
when should i press jump
when do i scroll for a bhop
do i jump before or after landing
how do i time my hops
whats the right moment to jump
when do i start scrolling
should i scroll right as i land
how does bhop timing work
do i jump when i touch the ground
am i supposed to jump early or late
how early should i start the scroll
what is the timing for bhop
at what point do i hit space
how do i know when to jump again
should i scroll before hitting the floor
best time to press jump on landing
when exactly should i press jump
do i scroll before or after landing
should i wait until my feet touch
i never know when to start rolling
what moment do i aim for in cs2
am i supposed to jump on the landing sound
is it better to be early or late
how close to the floor should i start scrolling
i think i always jump too late
what cue tells me to hop again
do i scroll the whole time or only near the ground
where in the fall do i hit jump
how do i time the second jump
can a press just after touchdown still count
when do i hit the wheel in vanilla kz
help me get the landing timing right
cant get the timming, when do i hit it
should i wait till i hear the landing to jump
scroll right as i touch the ground?
should i go off the landing sound for timing
do i hit jump before or after my boots touch
At what instant should the press occur?
teacher, i press exactly at touching floor, correct?
always feel late, when should the input land
whats my cue to start the flick
better to err early or late on the jump
how close to touchdown must jump be
scroll on the way down or wait for contact
in which moment i must turn the roller
cant find the right beat to jump on
where in the arc do i send it
when exactly do i press jump
before touching the ground or after
in which moment i must roll the wheel
what is the cue to start scrolling
do i hit it right as my feet land
am i meant to be early or late
how to time the next bounce
correct instant for takeoff
should i wait for the landing sound
at which point of the descent does one jump
i never know when to click for second jump
timing tips for touchdown
do i start scrolling before i land or right as i touch
cant tell which moment to hit jump
the moment certain of jump is before or after touch the floor
do i start scrolling at the apex or right b4 floor
do i flick the wheel once when im about to land or just keep it going the whole time
dead set no clue when im sposed to hit jump`,

  forgotten: `
is there a jump buffer
i pressed jump early and nothing happened
why does an early press get dropped
does cs2 have a jump buffer
if i press a bit early does the game remember it
what happens to a jump input while im still midair
are early presses queued or thrown out
no input bufering for jumps??
pressed jump slightly early and nothing happened
does the game remember a press made in the air
why arent early jumps queued
is there a jump buffer in cs2
what happens if i jump too early
do early presses count
does the game remember my jump press
can i buffer a jump
why is my early jump forgotten
does cs2 queue jump inputs
i pressed jump before landing and nothing happened
are midair jump presses saved
how does input buffering work
why dont early scrolls register
does pressing jump in the air do anything
is an early notch wasted
can i pre press jump
why does my early input get dropped
does jump get stored until i land
i press just before landing and nothing happens
does cs2 remember an early jump
what happens to presses made in the air
can i queue my next jump
why does my early press vanish
other games save my jump until i land, does this
i tap space too soon and just stand there
does jumping midair count for the landing
will the game hold my input until touchdown
a tiny bit early and the jump never comes out
are early scroll clicks wasted
how long is a jump press stored
the game forgets i pressed jump
why can i not preload a hop
does classic kz buffer jumps
pressed a bit early and nothing happened
what hapens to a jump input before i land
if i jump in the air does it queue
why doesnt my early jump count
are early presses remembered
is there input buffering like in platformers
Does CS2 queue a jump pressed in midair?
why early press is not counted, friend
pressed a smidge early and the game ghosted me
tapping ahead of landing does zilch, why
will an airborne notch be saved until i touch down
clicked while still falling then just stood there like an npc
where do my premature jumps go
how long does the engine hang on to an early input
exists a memory for too early presses?
i press before floor and game does not remember
jump buffer, myth or real
does cs2 buffer jumps
does the game remember a jump pushed in air
can i queue the next hop
what happens to premature presses
i click before floor and the click disappears
is there input storage like in platformers
too soon jump is thrown to trash, true
why is my midair input discarded
will a press made ahead of landing carry over
how long is an early input kept
the game forgets that i already pushed jump
if i press a bit early in the air does it remember the input
If I press a hair early, does the game remember it for the landing?
in cpma i just hold jump before landing, why doesnt cs queue it
no input buffer in this game or what
pressed jump just before landing and nothing happend only`,

  fall: `
is it easier to perf going up stairs
why cant i hop after a drop
does fall speed matter
bhopping downhill feels worse
why do i always miss hops going down stairs
does fall height change perfs
hopping uphill feels easier, placebo?
after a big drop i never get the perf, why
are hops onto boxes diffrent from flat ground
why do i always miss the hop after a drop
stairs on inferno wreck my perfs
does landing height change the timing
is hopping downhill harder
why cant i bhop on stairs
does fall height affect perfs
is bhopping downhill harder
why do i miss hops after a drop
how do i bhop down stairs
is it easier to perf jumping up
does landing higher change the timing
why do drops ruin my bhop
bhopping onto boxes feels different
does elevation matter for bhop
can i perf after a big fall
how do i bhop up steps
does falling faster make perfs harder
why is flat ground easier to hop
hopping off high ground always fails
do slopes change my perf chance
i always miss hops going down stairs
why is hopping off a box harder
does drop height affect perfs
flat ground is fine but drops ruin me
hopping uphill feels different
i lose my chain dropping from mirage window
why do steps mess up my hops
are hops easier landing on something higher
after a big fall i never get the hop
kz blocks at different heights throw me off
does falling faster shrink my chance
cannot hop down the inferno apartment stairs
why do downhill sections break my chain
jumping off catwalk kills my next hop
does it matter how far i fall before hopping
climbing crates works but coming down fails
is uphill easier to bhop
why do i miss hops going down stairs
can hop on flat but not off ledges
does drop height change perfs
do bigger falls make the timing harder
allways fail the hop after dropping from a box
on flat all good, on steps catastrophe
after big drop my perfect never comes
building a map, will descending blocks hurt perf rates
Is hopping downhill harder than on the level?
why height of falling has influence on the bunny
dropping out of mirage window always kills the next hop
staircases murder my chain every time
does plummeting faster make the perf tighter
higher platform versus lower platform, what changes for hopping
does landing elevation mess with the timing
why do perfs feel free going up boxes
banana steps keep scuffing my bhops
why do my hops die on stairs
is it harder to perf after a drop
does elevation change the odds
going downhill ruins my chain
i jump from box and next bunny not works
hopping up steps feels easier, why
how tall should i build platforms so they stay hoppable
does plummeting from high affect the timing
flat ground fine, staircase terrible
after balcony on mirage i always fail the bounce
do height differences between blocks matter
landing on a lower level messes me up
flat ground is fine but after a big drop i never perf
why do i always whiff hops going down stairs
does landing higher or lower change the timing
when i go down the stair of mirage i never hit, the height change something?
why are downhill hops harder to time than flat
flat ground is fine but the second i hop off a box it all falls apart`,

  fps_max: `
why does a cap of 256 feel worse than 250
why multiples of 62.5
why does fps affect bhop
why is 128 fps bad
why would framerate affect jumping at all
whats the deal with multiples of 62.5
explain why some caps are magic numbers
how can a lower fps hop better than a higher one
i thought movement was fps independant now
what do frames lining up with ticks have to do with hops
does fps even matter for bhop
more frames = more perfs?
are multiples of 64 still the play for fps
hops got worse after i changed my cap
why would a lower cap hop better than a higher one
why does framerate affect jumping at all
explain why some fps caps are magic
how come a few fps diffrence changes my perfs
why do my hops change when frametimes wobble
why are some fps caps better
whats special about multiples of 62.5
why do people cap their fps
how does fps_max change perfs
does framerate matter for bhopping
why is 62.5 the magic number
why isnt higher fps always better
explain how frames affect jump timing
why does capping frames help hops
is bhop fps dependent
what does fps_max actually do
why does everyone say 250 fps
how do frames line up with ticks
why do i hop better on lower fps
whats the reason behind magic fps values
what is special about multiples of 62.5
why do some caps hop better than others
lowering my frames helped my hops, how
why would more fps make hopping worse
what do frames have to do with my scroll
why do cs2 hoppers use such odd frame limits
explain the magic fps numbers
why does 250 behave differently from 240
how does fps_max change jump inputs
is the frame cap trick placebo
better computer but worse hops, how is that possible
why does everyone say 125 or 187.5
what is the logic behind locking frames for bhop
changing my limit by five changed everything, why
how do frames line up with the jump cooldown
whats the math behind the magic fps numbers
whats special about 250 and 375
how can a lower cap be better than a higher one
why is 128 fps not ideal if the server is 64 tick
explain why some caps r bad
why would fps affect bhop at all
why dose frame rate change my jump timing
Why should frame rate have any bearing on jumping?
does frame time round off my scroll inputs
my members think fps caps are placebo, explain the mechanism
whats the theory behind these weird cap numbers
is this the quake 125 fps voodoo all over again
explain me the reason some limits are lucky
changed fps_max slightly and hops transformed, how
how come fewer frames can hop better
whats so magical about multiples of 62.5
more fps is not always more good? why
wherefrom comes the number 62.5?
why are some caps better than others
what is special about 62.5
explain the multiples thing with frames
how come more fps can hop worse
why everybody puts such strange numbers in fps_max
what links frames and perfs
what is the reason that 250 works so nicely
is the magic framerate stuff placebo
theory behind frame locking for bunnies
why a few frames difference changes my hit rate
why not just multiples of 64 for the cap
does picture rate have influence on the hopping
logic of these weird fps values, somebody
why does frame timing line up better at certain caps
how can a graphics number change movement
how can a lower cap be better than a higher one, makes no sense
why does evryone here use weird numbers like 187.5 for fps
my friend say 250 is magic number, why this numbers are especial
why would framerate touch jump timing at all in a modern engine
Where comes the 62,5 from in the recommended limits?
Why can a lower limit hop better than a higher one? This is unlogical
why ppl are telling to use multiples of some number for fps
stuffed if i know why one cap feels mint and ten higher feels rubbish`,

  uneven: `
does rhythm matter when scrolling
my scroll is uneven
should i flick or roll the wheel
how do i scroll more consistently
does my scroll need to be evenly spaced
rhythm or raw speed, whats more important on the wheel
my finger scrolls in bursts is that a problem
how much does scroll consistancy matter
my notches start slow then speed up, does it hurt
steady scrolling vs jerky scrolling
does my scroll rhythm have to be even
is steady scrolling better than bursts
my notch spacing is all over the place does it matter
consistency or raw scroll speed, which matters more
does scroll rhythm matter
should i scroll evenly
is uneven scrolling bad
does a steady scroll help
is consistency more important than scroll speed
my scroll gaps are all over the place
smooth scroll or quick bursts
how do i keep an even pace
does irregular scrolling cost perfs
why does scroll consistency matter
my scroll rhythm is inconsistent
does jitter in my scrolling hurt
should notches be evenly spaced
how to get a smoother scroll
does varying my scroll speed matter
my scrolling comes out in bursts, does that matter
does a steady rhythm help
my finger speeds up halfway through the roll
is smooth scrolling more important than fast
some clicks bunch up and others spread out
how much does a shaky roll hurt
i cannot keep the same tempo on the wheel
why does even spacing matter
my scroll starts fast and trails off
should i scroll slower if i am sloppy
does jerky wheel movement cost perfs
my rhythm falls apart on long kz runs
how do i make my roll more regular
average pace is fine but the gaps vary a lot
my finger stutters on the wheel
do i need to scroll like a metronome
how to scroll more consistant
consistency or speed on the wheel, what matters more
my scrolling is uneven is that a problem
do notches need to be evenly spaced
my flick starts slow then speeds up, bad?
do i need to be a metronome on the wheel
how much does jitter between notches hurt
how make my wheel rhythm more regular
flick starts hot then fizzles, does that cost perfs
finger goes sometimes quick sometimes slow, this harms?
old hands shake, can irregular scrolling still work
smooth roll or jerky flicks
if my spacing is sloppy should i aim slower
my scroll comes in lumpy bursts, problem?
same average pace as my mate but my gaps are all over
Is a steady cadence worth more than sheer pace?
why coaches insist on uniform scrolling
does steady rhythm matter when scrolling
my finger is jerky on the wheel, problem
smooth roll or sudden bursts
is regularity more important than pace
my notch spacing is all over the place
must the wheel turn uniformly
i scroll sometimes quick sometimes slow, is bad
do i need to be a metronome
how much does wobbly tempo hurt
my flick starts fast then trails off
how to make my rolling more even
shaky hands make irregular clicks, does it cost perfs
does it matter if my scroll rhythm is all over the place
steady scrolling or fast scrolling, whats more important
my notches come in bursts, quick then slow, does that hurt
my finger go fast then slow, need be same ritmo?
What is more important, regular spacing or the pure scroll tempo?
My gaps scatter strongly. How much harms this jitter?
first 3 notches go quick then my finger slows, problem or not`,

  keys: `
does strafing mess up my perf
does pressing a or d on landing ruin the hop
does crouching when i land break a perf
should i let go of A and D when i land
does crouching on landing ruin the perf
i perf fine straight but not once i switch strafe keys
can a keypress right at touchdown kill the hop
tapping ctrl as i land, bad habbit?
should i let go of a and d when landing
i perf fine in a straight line but not when i swap strafe keys
can releasing ctrl spoil a hop
do strafe keys mess up perfs
does crouching on landing ruin bhops
should i release a and d before landing
does ducking affect my perf
can key presses spoil a perf
should i switch strafe keys when i land
why do i miss perfs when strafing
does pressing ctrl break my hop
should i hold keys while landing
does wasd input affect perfs
when should i swap strafe keys
i perf less when i crouch
does letting go of a key ruin perfs
is tapping duck at landing bad
what keys to avoid when landing
do movement keys interfere with jump timing
i miss hops whenever i switch a and d on landing
does crouching as i land ruin the hop
straight hops work but strafing ones fail
should i let go of keys before touchdown
can movement keys spoil a perf
tapping ctrl near the ground breaks my chain
when should i swap strafe keys so hops still count
why do other buttons interfere with my jump
releasing d right at landing kills it
my perfs drop once my left hand gets involved
is ducking between hops bad in cs2
i hit more hops with my hand off the keyboard
does changing direction at touchdown matter
standing up from crouch as i land messes me up
should i keep holding a through the landing
key presses at landing seem to cancel my kz perfs
can perf straight but not while pressing a and d
do other key preses spoil a hop
ducking mid bhop mess timing?
does holding crouch on landing ruin the perf
should i let go of a/d before i land
i miss whenever i switch strafe keys at landing
ctrl on contact, griefing myself?
when is it safe to swap strafe keys
unducking right at the floor eats my perfs
why would tapping d cancel a well timed jump
should my fingers be off a and d at touchdown
i change strafe button exactly on landing and perfect dies
surf habit of mashing a d through landings, harmful?
perf fine with no keys, trash once i strafe
Does crouching as I land ruin the hop?
can a key release spoil an otherwise perfect landing
brother i sit down in landing and bhop breaks
does keyboard input near the ground interfere with perfs
does holding a or d at landing ruin perfs
should i let go of crouch before touchdown
switching strafe direction as i land kills the hop
can keyboard presses spoil the timing
i hit perfs standing straight but not while strafing
when should i swap sides so the perf survives
ducking makes my bunnies fail
must fingers be off wasd when i touch floor
why does tapping a movement button break my bounce
i sit down in landing and jump becomes bad
do other inputs interfere with the scroll at ground contact
i perf fine in a straight line but as soon as i swap strafe keys its gone
should i let go of a/d right before landing
tapping crouch as i land seems to kill the perf
i hold A when touch the ground, this atrapalha the perf?
i release duck right on landing and perf dies. coincidence?
does counterstrafing as i land kill the hop
i always crouch when i land its a habbit, is that bad`,

  slow: `
why cant i perf at low speed
does my weapon affect bhop
can i bhop with an awp
what is the landing penalty
why cant i perf with the awp out
is there a minimum speed for perfs
does knife vs ak matter for hopping
how does stamina affect hops
no perfs when im moving slowley
does stamina affect hops
do i need knife out to bhop
can u be too slow to get a perf
should i bhop with knife out
how does stamina work
am i too slow to perf
why cant i perf from standing still
do heavy guns make hopping harder
why no perfs at low speed
does stamina affect bhops
best weapon to bhop with
can you perf holding an ak
how fast must i land to perf
does weapon speed matter for hops
why cant i perf while walking
is knife better than pistol for bhop
why can i not perf with the awp out
does my weapon matter for hopping
hops work with knife but not with rifle
is there a minimum speed for a perf
no perfs when i hop from standing still
what does stamina do to hops
am i landing too slowly for it to count
hopping with the negev feels impossible
why do walking pace hops never register as perfect
do i need a run up before perfs work
should i hold my knife while hopping
does my character get tired from jumping
once i am slow i cannot get a perf again
heavy guns ruin my hops in premier
is a pistol fast enough to perf
timing is right but i am too slow to get credit
why cant i perf with awp out
is there a minimum speed to perf
does stamina affect perfs
no perfs when im moving slowly why
knife vs ak for hopping
does wepon weight matter for bhop
does stamina still drag on my hops
must i beat run speed before perfs kick in
heavy weapon makes the bunny more difficult?
gotta pull the blade or can i hop with ak
first hop from a walk never registers perfect
told i landed too slowly to perf, meaning what
does the gun in my hands matter for bhop
Is there a minimum pace below which perfects cannot happen?
awp out and suddenly zero perfs
hopping on the spot never counts as a perf, why
my character gets tired after several jumps?
with knife jumps good, with negev very sad
why no perfs with the awp out
does the weapon in my hands matter
can i be too slow to perf
is knife better than rifle for bunnies
with heavy gun rabbit not working
hopping in place never registers as perfect
does my guy get tired from jumping
negev hopping possible
from walking pace nothing gets restored, why
is there fatigue after each leap
is there a minimum speed for a hop to count as perfect
is stamina still a thing
why cant i get perfs with the awp out
cant hop with the negev at all lmaoo
Is there still a stamina penalty that stops you hopping?
ak out vs knife out, harder to perf?
got tagged and couldnt perf after, why
with awp in hand perf is not registering at all`,

  csgo: `
i could bhop fine on 128 tick, what changed
bhop was easier in csgo
difference between csgo and cs2 bhop
64 tick vs 128 tick
what changed about bhop since csgo
i could hop in go but cs2 feels like another game
was 128 tick really easier than 64
did volvo nerf hopping in source 2
coming back after 4 yrs of no global offensive, whats diffrent with hops
csgo vs cs2 bhop
3k hours in go and i could hop, what did valve do
64 vs 128 tick bhop difference
how is cs2 hopping diffrent from csgo
faceit hops in csgo were butter, why not now
did subtick kill bhopping
what changed from csgo to cs2
why was bhop easier in csgo
is cs2 bhop different from csgo
64 vs 128 tick for bhop
why was 128 tick better for hopping
i could bhop in csgo but not now
did valve nerf bhop in cs2
how did bhop work in csgo
does tickrate matter for bhop
csgo vs cs2 movement
is bhop harder in cs2 than go
does my csgo timing carry over
why was 64 tick hopping so hard
coming from csgo what is different
was faceit 128 tick easier to bhop
how did source 2 change bhopping
i could hop in csgo but not in cs2
what changed about jumping since global offensive
my old muscle memory does not work anymore
is cs2 bhop harder than go
64 versus 128 tick for hops
came back after years and jumping feels wrong
how did hopping work in csgo
did source 2 ruin bunnyhopping
why did faceit hops feel easier in csgo
what must a csgo hopper relearn
is cs2 more like old 64 or 128 tick
movement felt crisper in the previous game
did the sequel nerf hopping
does my csgo technique carry over
why were old matchmaking hops worse than community 128 tick
is cs2 bhop nerfed compared to global offensive
what did valve change from csgo
was good at bhop in go and now i suck
why was 128 tick easier than 64
how did hops work on old 64 tick mm
my csgo muscle memmory doesnt work anymore
csgo vs cs2 hopping differences
how did perfs work back in csgo
migrating our csgo community, what will feel different
tickrate had importance for bhop before?
did source 2 nerf the bunny
in old csgo i flew, new game no, what is different
was a demon in go, bot in cs2, what happened
why was 128 tick so buttery compared to 64
is cs2 hopping closer to 64 or 128 tick
does my go muscle memory transfer
compare please jumping of csgo and cs2
faceit hops used to beat matchmaking hops, reason?
What did Valve alter about hopping since Global Offensive?
what changed since csgo
i could hop in global offensive and now i cannot
64 versus 128 tick for bunnies
back after five years, why does hopping feel alien
did source 2 nerf bhop
in old game was more easy, why
why were faceit servers so much better for hopping back then
valve broke the bunny in the sequel or what
last played 2019, what must i relearn
compare old and new counter strike hopping
i miss the previous engine, what is different about jumps
retired in the 128 tick era, fill me in on hops
why was 128 tick so much nicer than 64 for hops
came back after 3 years, does my csgo muscle memory carry over
i could hop all day in go, what did valve change
in csgo i was monster now i am trash, what valve did
I skipped GO entirely. Why does everybody mourn 128 tick hopping?
64 vs 128 tick hops
in go i was hitting daily, same technique is not working in cs2 why so
havent played since go died, what did they do to hopping`,

  airstrafe: `
how does air strafing work
how do i gain speed in the air
should i hold w while hopping
what does airaccelerate do
why does turning midair make u faster
do i hold w in the air
how to move mouse together with a and d
explain air acceleraton
i cant curve my jumps, just fly straight
why does turning in the air give speed
do i hold w midair
how do air strafes work
how mouse and a d make me more fast in air
how do i airstrafe
why does strafing give speed
should i hold w in the air
how do i gain speed midair
what is air acceleration
how do i move my mouse while strafing
explain air strafes to me
how do i turn in the air
do i press a and d while jumping
what is an airstrafe
why do i need to turn my mouse
teach me how to strafe
how does air control work
why dont my strafes gain speed
how to match mouse and keys when strafing
why does turning in the air make me faster
should i hold w while airborne
people wiggle their mouse when jumping, why
i hop fine but never get faster
how do i curve around corners midair
which key goes with turning left in the air
where does the extra speed come from
i just fly straight and cannot steer
why do kz players zigzag
what does air acceleration do
pressing a in the air does nothing for me
do mouse and keys need to move together
how do you gain speed without touching the ground
explain the side to side thing in cs2
why let go of forward after jumping
why does turning the mouse give speed
explain air accel
how to airstarfe
why do i need to match a/d with my mouse
how do people bend round corners mid jump
the vector maths behind strafing, please
i fly only straight, how people make curve
is steering in the air the same physics as surfing
whats wishdir got to do with gaining
how does wiggling midair conjure speed
teach me the hand coordination for air strafes
mouse left with key a together, this is the idea?
eli5 air acceleration
holding d in the air does nothing unless i look, why
why turning the camera accelerates me
Why must I let go of W while airborne?
why does turning make me faster
do i hold w while flying
how to steer in midair
mouse and a d together, explain
how people curve around corners while airborne
i jump good but speed not grows
why do they wiggle left and right
where does the extra momentum come from
what do my hands do during the flight
what is wishdir
explain airstrafing like im 5
do i hold w midair or no
how does turning in the air make u faster
do i let go of w in the air?? how does wiggling make u faster
whats the accel math that lets turning add speed midair
does holding forward ruin air control here
everyone says move ur mouse with a and d but i just drift sideways, what am i meant to be doing
turning too fast in air is making me slower is it`,

  fog: `
what is fog
what does frames on ground mean
is 2 fog bad
what does fog stand for
fog1 vs fog2 meaning
hud says FOG 3 wat is that
frames on ground explanation pls
plugin says fog1 fog2 whats that
frames on ground explained pls
what does fog mean
what is frames on ground
what is fog in kz
explain fog to me
what is fog 1
is fog 2 good
fog1 vs fog2 whats the difference
why do ground frames matter
how is fog counted
what is a good fog
what is the fog number on my hud
is lower fog better
what are ticks on ground
how do i lower my fog
is fog 1 the same as a perf
what are frames on ground
my kz hud shows fog 2, what is that
is fog 1 good
what is the counter for time spent on the floor
why do 1.6 players talk about fog
difference between fog1 and fog2
what does ground ticks mean in my stats
someone said my fog is high, huh
is fog the same as a perf
what do you call how long you touch down between hops
which fog should i aim for in 1.6
can you have zero frames on ground
explain the fog number beside each hop
fog1 fog2 meaning
why do kz ppl talk about fog
hud says FOG 2 whats that
frames on ground explain
wat does fog stand for
fog1 versus fog2, whats the distinction
does fog one equal a perf
plugin writes fog 2, what it wants say
how do ground frames get counted
kz nerds keep saying fog, like the weather?
why do 1.6 heads obsess over fog
frames on ground, explain the concept
members ask about the fog column, what do i tell them
is a smaller fog number the goal
What do the letters FOG stand for?
does fog even mean anything in cs2
please translate fog for a beginner
frames on ground meaning
plugin shows fog 1, is it weather
fog1 versus fog2
what is this counter of floor ticks
how are grounded frames counted
what stands the abbreviation fog for
hud says 3 fog, what it wants from me
term for how long you touch the floor between hops
which fog should i aim for
in hud is written FOG 2, what it mean
The old kreedz lads talked about frames on ground. Never knew what they meant.
fog?`,

  cap: `
what is the speed cap in 1.6
why do i slow down above 300 in cs 1.6
why does 1.6 slow me down past 300
goldsrc bhop speed limit?
in cs 1.6 i land at 305 and get yanked back to 240
why old 1.6 kz players stay under 300 pre
why does 1.6 slow me down over 300
goldsrc bhop cap how does it work
old cs punishes me for landing at 305, why
what is the 1.6 speed cap
why do i slow down over 300 in 1.6
how does the 300 cap work
max bhop speed in cs 1.6
is there a speed limit in 1.6
why stay under 300 in 1.6
what happens above 300 speed in goldsrc
how do i avoid the 1.6 slowdown
why do 1.6 players land at 299
explain the cs 1.6 bhop limit
does 1.6 punish going too fast
can you beat the 300 cap
why does 1.6 cut my speed
what is the goldsrc bhop cap
1.6 drops me to 240 after jumping
how fast can i hop in old cs 1.6
why do i get slowed above 300 in 1.6
what is the speed limit in cs 1.6
going too fast in 1.6 makes my next hop slower
how does the goldsrc bhop cap work
why do 1.6 players stay just under 300
1.6 throws me back to 240 after a fast hop
old counter strike punishes my best jumps
why is 299 better than 305
is there a ceiling on hop speed in 1.6
perfect hop in 1.6 and i still lost speed
how do 1.6 kz players avoid the slowdown
what happens when i pass 300 in 1.6
did 1.6 deliberately limit bunnyhopping
i keep hitting a speed wall in 1.6
why brake before landing in goldsrc
1.6 bhop limit explain
goldsrc 300 cap how does it work
why 1.6 players stay under 299
can u get around the 1.6 speed limmit
cs 1.6 i hit 310 and next hop is 240
Remind me how the old GoldSrc speed limiter worked.
in 1.6 passing 300 yanks me backwards
what is the mega bunny prevention in goldsrc
landed 310 in 1.6 and took off at 240, robbery
whats the hop speed ceiling in one point six
my dad says 1.6 had a bhop speed wall, true?
where does that 300 threshold come from
is the 1.6 slowdown triggered at 1.2 times run speed
can you dodge the 300 limit in old cs
why 1.6 kreedz guys stay at 299
brother in cs 1.6 too much speed gives punishment?
in lan house 1.6 fast jumps always got braked, why
why does 1.6 slow me above 300
goldsrc speed limit explained
in old 1.6 i go fast and game brakes me
what is the 300 rule
why do 1.6 kz players stay at 299
is there a max hop velocity in one point six
why do i drop to 240 after a quick hop in 1.6
how to dodge the 1.6 slowdown
mega bunny prevention in goldsrc
computer club counter 1.6 punishes fast jumps, why
did 1.6 always clamp takeoff speed
why do old cs 1.6 players stay at 299 before jumping
in 1.6 i get yanked back every time i pass 300
In 1.6 I got yanked back whenever I passed 300 units. What was that mechanism?
Does goldsrc punish you for exceeding 1.2x run speed?
1.6 300 limit y
why does me mates 1.6 hop get chopped soon as he gets quick`,

  quake: `
how do you bunnyhop in quake
do i need to scroll in quakeworld
how does strafejumping work in q3
how does hopping work in quake
is q3 strafe jumping the same as bhop
why is quakeworld bunnying so much easyer
do i need scroll in quake 2
why is hopping so much easier in quake
can i hold jump before landing in q3
how does qw bunnyhopping work
strafejumping in quake vs cs bhop
how do i bhop in quake
is quake bhop different from cs
how does strafe jumping work in q3
why is hopping easier in quake
can i hold jump in quake
how does quakeworld bunnyhopping work
do i need to scroll in quake
does quake have a speed cap
explain quake movement to me
how to hop in quake 2
does quake buffer jumps
bhop tips for quake live
how does jump timing work in qw
did bhop come from quake
quake 3 vs cs2 hopping
how do i hop in defrag
how do i hop in quake
why is quake hopping so much easier
do i need the wheel in quake 3
can i hold jump early in quake
what is different between quake and cs hopping
is there a hop speed limit in quake 2
how do defrag players go so fast
does timing matter in quake live
i come from quake, why did hops never fail there
did bunnyhopping start in quake
tips for chaining jumps in q2
do you lose speed on landing in quake
is spacebar fine for qw
does my cs hopping transfer to quake
is q3 strafejumping the same as bhop
can u hold jump before landing in qauke
why is quake bhop so much easier
do i need scroll in quakeworld
quake 2 hopping tips
what makes quake movement so forgiving
in quake 2 one needs the wheel also?
explain me bunny of the first quake
In Arena I simply held jump before landing. How did that work?
did id engines buffer the jump key
trying quake live tonight, how do i bounce around
old defrag head here, recap the jump rules there
why was hopping so effortless in quakeworld
is there any timing to qw hops
how do quake boomers go that fast
q3 strafe jumping versus cs bhop, same beast?
does quake limit hop speed at all
is strafe jumping in q3 the same thing
quakeworld bunny basics
why is it so easy in arena shooters
defrag player here, how does it compare
q2 movement explained
did bunnyhop come from the id games
does quake live have a speed ceiling
grandpa played quake, he says jumps were different
need scroll wheel in qw or no
circle jumping in quake, how
is q2 strafe jumping the same as cs bhop
how come in quake u can just hold jump and keep going
how does qw bunnying differ from what cs does
is strafejumping in quake the same trick as bhop
who needs a wheel in quake anyway, how does hopping work there`,

  jumpbug: `
what is a jumpbug
how do i crouchbug
how to avoid fall damage
whats a jumpbug
crouchbug vs jumpbug
how did that dude take no fall damage by uncrouching and jumping
what is jb and how it work
how hard is it to hit a jumpbug
wtf is a crouchbug
how do ppl take no fall damage by unducking and jumping
jumpbug vs duckbug difference
what is a crouchbug
how do i do a jumpbug
what does jb mean
how does a jump bug work
jumpbug vs crouchbug difference
how do i avoid fall damage with a bug
explain crouch bugs to me
does jumpbug exist in cs2
what is a duckbug
teach me to jumpbug
why does jumpbug cancel fall damage
what keys do i press to jb
how to crouchbug in cs2
what are jumpbugs used for
when do i uncrouch for a jumpbug
guy fell off a roof and took no damage, how
how do people jump without touching the floor
explain the uncrouch and jump trick
jumpbug versus crouchbug
i survived a huge fall by accident while ducking
why does a jumpbug cancel fall damage
how do i do a jumpbug in cs2
what does jb mean in kz
he dropped from nuke heaven silently and bounced, what was that
which buttons make a jumpbug
do jumpbugs still exist in cs2
what is the fall damage glitch in 1.6
why let go of crouch right before landing from high up
is there a trick to land from height unharmed
jumpbug vs crouchbug
how does jump bug even work
how did he take no fall damage by uncrouching and jumping
what is crouch bugg
crouchbug explain
whats a jb
jb means what in kz chat
player claims jumpbug is just engine physics, how so
did jumpbugs survive into cs2
teach me trick for fall without losing hp
which buttons make the jumpbug
guy fell off a tower and took no damage, what sorcery
walk me through the mechanics of a jb
crouchbug and jumpbug, twins or different
must i be crouched beforehand for the jump bug
whats the point of jumpbugging
why does unducking just above the floor cancel fall damage
What on earth is a crouchbug?
crouchbug explained
he fell from sky and lost no hp, how
how do i do a jb
trick for cancelling fall damage
uncrouch and jump right before floor does what
streamer survived a huge fall unharmed, glitch
difference of crouchbug and jumpbug
how to fall from high without hurt legs
does the no damage landing exploit exist in cs2
why does jumpbugging work
saw a clip where he fell off a roof, jumped and took no damage, how
crouchbug and jumpbug is same thing or no
silent drop off nuke silo with no dmg, the duck trick, how
what is this jumpbug, no fall damage how`,

  ledge: `
what is a ledgegrab
why cant i hop off a ledge
sometimes i snap up onto the edge of a box, whats that
how do ledge grabs wrok
grabbed a ledge i shouldnt have reached, is that a mechanic
how do i ledge grab in kz
why do i sometimes snap up onto the edge of a block
how do i ledge grab
how do ledgegrabs work
does cs2 have ledge grabs
explain ledgegrabbing to me
why do i snap onto ledges
how do i catch the edge of a box
why do i keep missing ledgegrabs
do i crouch to grab a ledge
does fps affect ledgegrabs
tips for grabbing ledges
how high can i ledgegrab
what is a ledgegrab in kz
why did i get pulled onto the ledge
are ledge grabs consistent
how do i barely make it onto ledges
i barely missed the box but got pulled on top
how do people catch edges they should not reach
my character snapped onto the ledge
how do ledgegrabs work in cs2
why do i sometimes pop up over a lip
can i grab an edge in kz
clipped the top of a block and somehow stood on it
does catching a ledge affect my next hop
how do i ledgegrab on purpose
the edge sucked me up, what happened
does crouching help catch the lip
why did i make a jump that looked too high
is ledge grabbing a bug
i land sooner when just scraping onto a crate
kz guide says grab the ledge, meaning
do ledgegrabs exist in cs2
why did i snap on top of the box edge
game pulled me up onto a ledge i shouldve missed
ledgegarb tips
how do ledge grabs work
whats a ledgegrab
got vacuumed onto the edge of a box, what was that
is grabbing ledges a thing in cs2
how kz guys catch the lip of blocks too high
what decides whether a ledgegrab triggers
Could you describe a ledgegrab?
keep bonking the rim instead of catching it
ledge grab technique pls
i barely touch corner and game pulls me up, why
does scrolling help snag a ledge
can players ledgegrab onto my taller map blocks
teacher how to hook the border of platform
do ledgegrabs keep my momentum
i got pulled onto the edge of a box, why
how to catch the lip of a platform
character magnets to the corner of block
do ledge grabs help long jumps
how one grabs the edge
barely missed the block but snapped on top
ledgegrabbing tutorial
why does the border of a platform save my short jump
is there some mantle quirk on edges
can i design a jump that needs a ledgegrab
sometimes i barely miss a box and get pulled up onto the edge, whats that
why i catch edge of block when i am lower than it, how this grab works
can u clip onto ledges above ur jump height in this game
ledgegrab how`,

  kz: `
what is the difference between ckz and vnl
kzt or skz
which kz mode is easiest
how do perfs work in classic
ckz or vnl whats the difference
kztimer vs simplekz
which kz mode should a newbie pick
how are hops diffrent in classic mode
is vanilla kz same as matchmaking movement
what is skz
classic or vanilla which mode do i play
kzt vs skz differences
is ckz basically kztimer
what does vnl mean
explain kz modes
is there prestrafe in vanilla mode
what are the kz modes
classic vs vanilla kz
what is the difference between kzt and skz
which kz mode should i play
what is ckz mode
how does kztimer work
what is simplekz mode
how do bhops work in kz
easiest kz mode for beginners
is kz movement different from matchmaking
what is kreedz climbing
explain the cs2kz modes
how are perfs different in classic kz
is vanilla kz the same as mm
which gokz mode is best
classic versus vanilla kz
how is kztimer different from simplekz
what does ckz mean
why does movement feel different on climb servers
which kz mode is closest to matchmaking
what is vnl
easiest kz mode for a beginner
do hops work differently in simplekz
i switched modes and all my jumps changed
what is kreedz
which cs2 mode feels like kztimer
will classic kz practice help in premier
the climbing server asks me to choose a mode
explain skz and kzt
what rules does classic mode change
which kz mode for a beginner
kztimer or simplekz whats the difference
explain kz mdoes
is vnl the same as mm movement
what is ckz
so many kreedz modes, i am lost
what does classic mode change under the hood
why are hops easier in classic than vanilla
How do KZTimer and SimpleKZ differ?
what signifies ckz
skz perfs feel free, whats that mode doing
is vanilla kz literally matchmaking movement
ckz or vnl for a surf refugee
which kz mode should our server default to
which climb mode is kindest to newbies
rundown of the gokz rulesets please
kzt main moving to cs2, closest mode?
which kz mode should i pick
classic versus vanilla
kztimer or simplekz differences
how do climb servers change hopping
which kreedz style is closest to matchmaking
is skz friendlier for beginners
i played kzt years ago, what is the equivalent now
parkour servers have several modes, explain
which ruleset should my climbing map target
are perfs different in kreedz
what does ckz do to movement compared to mm
classic or vanilla for a kz noob
diffrence between skz and kzt
explain difference vnl and ckz pls, short
simplekz vs kztimer, in what the physic differs
which kz mode should be default for a beginner server
somebody said go play kz to learn and now its asking classic or vanilla help`,

  autobhop: `
what is the max speed in cs2
is there a speed cap
what is the speed cap
how do i enable auto bhop
why cant i go over 286
can i just hold space on bhop servers
how do ppl just hold space and hop on some servers
why am i stuck at 286
auto bhop command?
does playing autohop teach bad habits
is there a max bhop speed in mm
autobunnyhoping is on but i still cant go over 286
how do i turn on hold space to hop
do autobhop servers teach u anything
auto bhop is on but speed still capped
how does auto bhop work
how do i turn on autobhop
why am i capped at 286
can i just hold space to bhop
what is the cs2 speed cap
what are autohop servers
what does sv_autobunnyhopping do
is auto bhop good practice
autobhop vs scroll difference
why are bhop servers so much faster
how do i remove the bhop speed limit
what does sv_enablebunnyhopping do
max bhop speed in matchmaking
whats the command for auto bunnyhop
do i need timing on auto servers
how do people hop by just holding space
why am i stuck at 286 in cs2
how do i turn on automatic hopping
does auto bhop teach bad habits
this server jumps for me, what is that
even with auto on i cannot go faster
what is the hop speed limit in cs2
why can i reach 1000 on bhop servers but not matchmaking
is hold to jump the same as scrolling perfectly
how do autobhop servers work
perfect hops in premier still hit a speed ceiling
how do i remove the 286 limit
does timing matter on auto servers
should i learn on auto or scroll
i never miss on that server where you hold jump
does autobohp teach bad habits
how to turn on autobhop
can i just hold space to hop
how do auto bhop servers work
cant go past 286 even with auto
is there a max bhop speed in cs2
i wanna zoom with zero timing, possible?
Why do I hit a wall at 286 in CS2?
is there a takeoff speed limit in premier
are all hops perfect on hold to jump servers
some servers let me just hold space, how
turned on autobhop yet speed stays clamped
command for automatic bunny please friend
surf lobbies hop for me, matchmaking does not, why
how to lift the cs2 hop speed ceiling
does playing auto rot my scroll skills
286 number, from where it comes
what does sv_autobunnyhopping actually do
how do i just hold space and keep bouncing
what is auto bhop
command for automatic jumping
does cs2 have a top hop speed
how to remove the velocity ceiling in my lobby
does practicing on auto teach bad habits
sv_autobunnyhopping does what
how do they reach 1000 speed on bhop maps
invisible wall at about 285 velocity in premier
sv_enablebunnyhopping meaning
why can i just hold space on some servers
command to turn on auto hop in my lobby?
will playing autobhop maps help my normal hops
stuck at 286 no matter how well i strafe
is there servers where u just hold space lol
why i am stuck in 286 even when i acert all jumps
want hold-to-hop with no speed limit on my public, what do i enable
whats the max velo mm lets u keep
cs is hard clamping me somewhere in the 280s, intended?
joined a server and it hopped FOR me, why isnt normal game like that`,

  random: `
why do my bhops feel random
my bhops feel random since the update
why cant i bhop in cs2
i use fps_max 400 and my bhops feel random
is bhop just luck
sometimes it works and sometimes it doesnt
is bhop broken
is bhop just rng
same scroll every time, totally different results. why
yesterday i was a god today i cant hit one
hops feel like a coinflip
why so inconsistant
sometimes work sometimes no work, i do same thing
500 hours of practice and its still a slot machine wtf
skill or luck, be real
i hit 3 clean ones then nothing for a whole round and i swear i changed nothing
cs2 hopping is pure gambling
why cant i hit them reliably
does the game roll dice on my jumps
bhops hit or miss for no reson
no pattern at all to which hops land
some hops keep speed and some just die, no clue why
randomly lose all my vel
why does it only work when im not trying
warmup i hit everything, real match nothing. make it make sense
is there any logic to when a hop works
bro these hops have a mind of their own
my consistency is garbage is that me or the game
same scroll every time and different result, why
is bhop just rng in this game
hit 4 in warmup then none all match i swear its a coinflip
hops so inconsistant im about to uninstall
one day i fly next day nothing works
why sometimes bunny work sometimes no work
is it luck or skill at this point
sometimes i keep speed sometimes i stop dead and idk why
randomly lose all momentum mid chain
valve rolls dice on every jump i swear
why cant i ever repeat a good chain
20 years of 1.6 and cs2 hops feel like a slot machine
nothing changed in my setup but hops come and go
why do i only hit hops when it doesnt matter, pure rng
why do bhops feel random
why is bhopping so inconsistent
is cs2 bhop rng
why do my hops only work sometimes
sometimes i hit them sometimes i dont
why cant i bhop consistently
is bhop skill or luck
same scroll different result why
why are my bhops hit or miss
bhop feels like a coin flip
why do i randomly miss hops
why is cs2 hopping so unreliable
yesterday i could bhop today i cant
is there randomness in perfs
why cant i hit every hop
are perfs pure chance
why do some hops just fail
bhopping feels like a lottery
i miss bhops for no reason
why is bhop so unpredictable
can bhop ever be consistent
why do i only hit half my hops
is bhop broken in cs2
my perfs come and go
why does my bhop work one round only
did valve make bhop random
why do hops feel so scuffed
good timing but i still miss why
why is hopping such a gamble
is it me or is bhop rng
why do bhops feel so janky
some days my hops are terrible
how much of bhop is luck
i hit two hops then whiff the rest
why are perfs so streaky
bunnyhop feels like rolling dice
why does my bhop success vary so much
i change nothing and still miss randomly
why do my jumps feel so on and off
some days i hit everything and other days nothing
why do cs2 hops feel like a coin flip
same scroll every time but different results
is bhopping just luck now
first hop works then the next fails for no reason
it feels like the game decides when i get a hop
why can i never repeat a good run
hops in premier are totally hit or miss
is there rng in jumping
i was flying yesterday and today i cannot chain two
changed nothing and my hops stopped working
why is bhop so unreliable in matchmaking
sometimes i zoom and sometimes i just stop
did valve add dice rolls to jumping
i cannot tell what separates my good hops from bad ones
hundreds of hours and it still feels like gambling
my hops come and go during a match
why does it only work when i am not trying
vanilla kz hops feel like a lottery
one round i fly down mid, next round nothing
there is no pattern to which jumps connect
is it me or is cs2 hopping inconsistent
my timing feels identical yet half of them fail
why does practice not make my hops dependable
can anyone hit these on demand or is it chance
hops work in warmup then vanish in the match
bhop on faceit feels all over the place
why do i miss even when i do everything right
every landing is a surprise
i get three nice ones then ten duds
how much of a hop is skill versus luck
the same spot on mirage works only sometimes
jumping in this game is so moody
why are my deathmatch hops so unpredictable
it works whenever it feels like it
why r my hops so hit or miss
why cant i hit hops reliably
hit 5 then miss 10 doing the same thing why
yesterday i was flying and today nothing, didnt change any settings
i swear the game decides when i get to bhop
somtimes it works sometimes not, why
is it luck or skill
no pattern to when i hit them
same scroll different result every time
changed cap to 240 and now its all inconsistent
feels like a coinflip every landing
some days i can hop some days i cant
valve made bhop random right
hops so inconsistant in this game
is there randomness in cs2 jumps
on 300 fps and hops feel like dice
bhops feel radnom af
3000 hrs and hops still feel like a lottery
works in warmup then never in the round wtf
why bhop work only sometimes for me
one round im phoon next round nothing
bhop is skill or casino, brother
hops are straight up gacha in this game
why so streaky and moody, these cs2 hops
it functions sometimes and sometimes not, I find no logic
one round i am kangaroo, next round potato
the bunny works only when it wants
bhop slot machine never pays out, why
why cant anybody hit them on demand
I do precisely the same thing and get different results. Why?
is there hidden luck baked into jumping
is valve rolling dice on my landings
yesterday flying, today cement shoes, changed nothing
perfs feel like a coin toss even after 2000 hours
three go in then four miss, no pattern at all
how much of a perf is out of my hands
my regulars insist hopping is rng, are they right
the hop gods only bless me on tuesdays apparently, why so fickle
Hopping used to be dependable. Why is it a raffle now?
same finger same mouse, result always surprise
warmup hops cook, match hops flop, pure chance?
why do my landings have a mind of their own
why is bhop so random
sometimes works sometimes no, same finger
is hopping pure rng
feels like a casino every landing
yesterday i was god, today nothing
is it skill or luck
i do the identical thing and get different results
bunny is lottery, brother
why so inconsistent
hops are hit or miss for no reason
it functions only by coincidence, why
two good ones then a dud, no pattern
why can even pros not hit it every time
bhop has moods i swear
is this roulette or can i control it
my bunnies are so unreliable
fifty fifty whatever i try
no logic in this jumps, one goes one not
why does it feel like gambling
hops work whenever they feel like it
is there hidden chance in every landing
warmup all good, match all fail, mystery
i swear i do the exact same thing every time and it works like a third of the time, same map same spot same mouse, going insane
one round im phoon next round i cant hit a single one
why sometime jump is work and sometime no work
is there any skill to cs2 hopping or do u just pray
yesterday i hit everything today nothing and i changed zero settings
hops so inconsistant today
ngl sometimes it works n sometimes it dosent and i do the SAME thing
kkkk the bhop in this game is lottery, have some logic?
My timing hasn't changed since 2006, yet the results are a coin toss.
need a short blurb for the faq on why hops seem rng
hit mirage window to short hop in warmup, never in match. rigged
is there actual dice rolling in the jump code
sooo yesterday i was nailing them and today nothing?? didnt touch a single setting 😭
is it me or is it just luck whether it works
hops = rng
one time it is coming, ten times not coming, what is this behaviour
after update uncapped also feels hit or miss
hops are like the pokies in this game, whats the go
same flick same spot diffrent result every bloody time`,

  speedloss: `
why do i lose speed on the 3rd hop
i keep slowing down when i land
my speed dies after two hops
why do i keep slowing down
first hop fast second hop mud
all my momentum dies when i land
im slower hopping than just running lol
loosing speed every jump help
where does my velocity go
i go 270 then suddenly 190, what happened
why my speed is fall after some jumps
feels like someone pulls the handbrake mid chain
cant keep my vel up
strafes look fine to me but i bleed speed anyway and by the end of long im basically walking
what kills speed in a bhop
dead stop after a few hops??
cant maintian momentum
got to 310 and the next landing ate it all
y do i get slowed after jumping
each bounce is shorter than the last one
speedo tanks whenever i touch floor
how to not lose the velocitiy between jumps
two good hops then i stop dead
where does all my speed go
feels like landing in glue
keep loosing velocity every landing
my teammate walks past me while i bhop, why am i slowing down
what happens to my speed when i miss a perf
speed goes 270 to 200 after landing why
why my momentum die after jump two
cant hold speed thru a chain
i gain in the air then it all vanishes on the ground
every landing feels like a handbrake
why do i lose speed
why do i slow down when bhopping
i lose all my speed on landing
why does my velocity drop
how do i keep my speed
why do i lose momentum between hops
my second hop is always slower
what is killing my speed
why are my bhops so slow
i stop dead after jumping
why does my speed reset
how do i maintain momentum
why am i slower hopping than running
my speed dies after three hops
why do i keep bleeding speed
where does my speed go
why cant i hold my velocity
i get slower with every jump
why do i stick to the ground
how do i stop losing speed
my speed drops from 280 to 200
why does landing slow me down
something keeps eating my speed
why does my bhop run out of steam
why do i lose vel when i land
my hops feel sluggish and slow
why cant i carry speed between jumps
what causes speed loss in bhop
why does my speed tank mid chain
i lose speed even with good strafes
why do i decelerate while hopping
bhop makes me slower not faster
why do i suddenly lose all momentum
is friction what slows my hops
how to preserve speed across hops
my speed keeps falling off
why does it feel like landing in mud
why does my bhop chain slow down
i keep getting slowed after each hop
why wont my speed stay up
i slow down every time i touch the floor
feels like landing in mud
why does my momentum vanish after two jumps
hopping is slower than just running for me
i hit an invisible brake when i land in cs2
my velocity drops from 280 to 200 between jumps
each jump gets shorter until i am crawling
why do i stall halfway through a kz course
i build speed in the air and lose it instantly
my feet stick to the ground between hops
teammates outrun me when i hop in premier
third hop always kills my pace
why can i not carry momentum
i jump right away but still get slowed
something keeps dragging me back on landing
start fast and end up at walking pace
what is eating my velocity
i keep bleeding speed on bhop maps
my guy stumbles after every landing
cannot hold my pace across the blocks
why do i come to a dead stop mid chain
the speed number keeps falling as i hop
it is like the floor is made of glue
i run out of steam hopping down banana
why does jumping repeatedly make me slower
my speed resets on most landings
in vanilla kz i lose everything after one hop
good first jump, then i am basically hopping in place
how do i stop slowing down between jumps
i fall short because my pace dies on the previous block
my character feels heavier with every hop
why am i losing speed in cs2 deathmatch
friend keeps gliding while i grind to a halt
one bad landing and all my momentum is gone
always slow down by hop 4
bleeding speed every jump help
what kills my speed
why do i stop dead mid bhop
hopping is slower than running for me
cant keep speed in a chain
each hop gets shorter
missed the perf and my speed tanked
vel drops evry time i land
first hop fine then i feel like im in mud
why my speed is fall after jump
loosing all my momentum on landing
my hops look right but im so slow
speed dies after second jump
i gain in the air then lose it all on the ground
hitting perfs but never get any faster
why do i keep slowing down when i hop
i go from 270 to 190 out of nowhere
why does one late hop slow me so much
i reach 300 in the air but takeoff is always lower
speed keeps reseting to 200
why cant i carry momentum
the floor steals my speed, how to stop it
list the usual suspects for dying momentum
speedometer reads 280 then plops to 220
gain in the air, give it all back on landing
Each landing feels like wading into treacle. Why?
i jump jump jump and become turtle
my chain runs out of steam halfway down mid
feels like someone yanks the handbrake mid chain
my momentum evaporates by hop three
teammate just running overtakes me while i bhop, embarrassing
whats siphoning my velocity
why am I after every jump slower than before
mano my speed goes away when touch the floor
cant carry any pace across flat ground
start zooming end crawling, whats the culprit
hops connect but i keep bleeding units
leave the ramp blazing and two hops later im jogging
like invisible man pulls my shirt on each landing
Where does all my hard earned velocity disappear to?
one scuffed hop and my whole run deflates, why
my hops have negative aura, they only slow me down
momentum vanishes when i land
third hop and i am a snail
my guy brakes after every bounce
where goes my velocity
i keep bleeding pace
floor is like mud after the jump
why i become turtle after two jumps
cannot maintain my flow, it just dies
something pulls the handbrake on touchdown
i start quick then fizzle out
character stalls mid chain
what drains my units
the swing is gone after landing, why
my hops keep getting shorter and weaker
i decelerate even though the jumps come out
why does my boost evaporate
i hit the ground like a sack of potatoes and stop
all my inertia gets stolen
who ate my speed
sluggish after every leap, what gives
keep loosing momentum help
went from 275 to 190 in one hop what happened
first two hops are quick then its like im in mud
where does all my velocity go when i land
how do i keep my speed through a chain
im literally slower hopping than running with knife
every missed hop feels like hitting a wall, why so much slowdown
why my speed is die after jump
i zoom for 2 jumps then turn into a snail
in surf i gain speed easy but on floor the velocity go away, pq
Feels like landing in treacle after every jump. Where does the momentum go?
3rd hop always bricks my velo
coming from afps, cs bleeds all my ups on touchdown. friction?
it LOOKS like im hopping but my friend just walks past me lol
why do i come to a dead stop halfway thru a chain
velo dying y
speed is reducing after each and every hop yaar
get heaps of pace then it just carks it on landing
nail every hop and still end up slower than i started, how`,

  binds: `
give me a bhop macro
send me a bhop script
is there a macro for bhop
what should i bind
space or wheel
how do i bind jump to the scroll wheel
scroll up or down
jump bind pls
mwheelup or mwheeldown
how do i put jump on scroll
can i bhop with just spacebar
should i bind both wheel directions
what goes in my autoexec for hopping
console comand for wheel jump
scrolling switches my weapon instead of jumping
keep space bound too or unbind it?
which button is more better for bunny
what do pros jump with
drop ur bhop cfg
why does everyone use the mousewheel
best keybinds 4 hops
new here, what do i set up before learning to hop
is bind mwheeldown +jump all i need
scroll jump vs keyboard jump
would mouse4 work as a hop key
reinstalled and lost my config, whats the jump line again
how 2 bind weel
mwheelup or mwheeldown for jump
give me the scroll jump command
can i bhop with spacebar only
how to put jump on mouse roller
keep space bound too or unbind it
jump bnid for autoexec?
what key do kz pros jump with
scroll switches weapons instead of jumping how fix
is my old mwheeldown +jump bind still the way
why does everyone use the wheel to jump
need the console line for wheel jump
what binds do i need for bhop
how do i bind jump to scroll
should i use scroll or space
whats the mouse wheel jump command
best jump bind for cs2
can i bhop with spacebar
should i bind both scroll directions
give me the bhop bind
how to put jump on mousewheel
is scroll wheel better than space
what key should jump be on
scroll up or down for bhop
what do i put in my autoexec
console command for scroll jump
can i keep space and wheel bound
why do people jump with the wheel
do i need a scroll bind
what keybinds do bhoppers use
how do i set up scroll jumping
what should my bhop config have
should i unbind space for bhop
my scroll switches weapons instead of jumping
how do i rebind jump
is bind mwheeldown +jump right
what do pros bind jump to
can i bhop without a scroll wheel
best controls for bunny hopping
which button is best for hopping
can jump be on two keys
what binds for kz
is space jumping worse for perfs
how do i make the wheel jump
mwheel vs spacebar for hops
should i jump with a side button
need a cfg for scroll jump
where do i change my jump key
which way should i bind the wheel
recommended key bindings for bhop
do i have to use mouse wheel
how do i put jump on my mouse wheel
scrolling just switches my weapons
should i hop with space or the wheel
wheel up or wheel down for jumping
what do i type in console to scroll jump
can i keep spacebar and add the wheel
which keys do kz players use for jump
give me the cs2 bhop bind
should both scroll directions jump
i keep pulling out my grenade when i try to hop
is tapping space good enough
how do i set up scroll jump in 1.6
my wheel does nothing in game
can jump go on a side button
why does everybody jump with their mouse
best control setup for bhop maps
i lost space jump after changing my controls
what is the mwheeldown command
do i really need the wheel to hop
my wheel jump resets whenever i restart
i play on a trackpad, what should jump be on
which buttons should i set up for classic kz
how do i make scrolling stop changing guns
is it bad having jump on two inputs
what should i rebind before learning bhop
need a line to paste for wheel jumping
i hate scrolling, can i use the keyboard instead
what jump bind works in premier
which direction do pros roll for jump
where in settings do i move jump to scroll
should duck be on one scroll direction
my thumb cannot mash space fast enough, alternatives
does my csgo wheel bind still work in cs2
how do i undo my scroll jump bind
how to have jump on space and wheel both
what do pros use to jump
my jump bind resets, whats the right line for my cfg
best bhop bidns
is mouse4 ok as jump key
keep space bound too or unbind
is scrol really better than space
bind both wheel directions?
whats the standard bhop keybind setup
gimme the jump bind
wheel jump comand pls
how put jump on mouse roller
console command for wheel jump
do i need a special bind
scroll switches weapons instead of jumping
scroll up or down for jumping
drop the scroll jump console line
mwheelup, mwheeldown or both
i want assign the jump to the little wheel
which button the pros use for bunny
how put jump on roller
need copy paste jump binds for our welcome page
fresh install, what do i bind for movement
what belongs in a hopper's autoexec
scroll toward me or away for jump
is the thumb button viable for hopping
space gang or scroll gang
wheel keeps swapping my guns instead of jumping
why does everybody hop with the wheel anyway
Must I abandon my trusty spacebar?
can space and wheel both be jump at once
used right click to jump since 1997, should i rebind
what to type so the mouse wheel makes hop
My thumb aches from the spacebar. A better arrangement?
jump on one wheel direction and duck on the other, sensible?
keyboard jumper for life, am i handicapping myself
hook me up with a sweaty jump key layout
what should i bind jump to
wheel or spacebar
how put jump on the little roller
console line for scroll jumping
can i keep space and wheel both
which button assignment for bunny
scroll switches my gun instead of jumping
should both directions be jump
can i bhop with only keyboard
drop the bhop cfg
forgot my old jump command, remind me
best control layout for hops
how to map hopping to the mouse
why do streamers jump with the middle thingy
is a thumb button ok for jumping
remap jump how
how to configure the scroll for leaping
which key do good hoppers use
want jump on wheel but keep weapon switch
is spacebar hopeless for bunnies
can u bhop with just spacebar
ok to keep space bound as well as the wheel?
what key do pros jump with
drop the jump bidns for my autoexec
scroll keeps swapping my gun instead of jumping
whats the console line for scroll jump
i only got spacebar n a trackpad am i doomed
gimme the console thing so wheel = jump
is better scroll for up or for down, or put the two
We used to bind mwheeldown to +jump. Still how it's done?
donk jump bind?
kept jump on space AND wheel, any conflict
never bound jump to a wheel in my life, must i
wait is everyone using the scrolly thing to jump?? how do i get that without switching guns
bnids
wheel>space?
kindly share the jump on scroll command
whats the go to jump setup, keen to ditch spacey
do i bind both wheel directons or just the one`,

  limiters: `
i use reflex and gsync, does my cap still count
does vsync hurt bhop
rtss or fps_max
should i cap in the nvidia control panel
reflex on or off for bhop
does vsync mess with hops
rtss or ingame limiter
cap in nvidia control panel same as fps_max?
gsync bad for perfs?
amd chill as a frame limter ok?
reflex holds me at 225 even tho i set higher, does that matter
freesync and hopping
low latency mode ultra in the driver, will it screw my cap
does vsync hurt hops
is nvidia control panel cap same as fps_max
amd chill as a frame limiter ok?
does reflex affect bhop
should i turn off vsync
is gsync bad for bhopping
rtss or fps_max for capping
should i cap fps in nvidia control panel
does freesync hurt perfs
is a driver cap ok
nvidia reflex on or off
can i use rivatuner to limit fps
in game limiter or external
does v-sync ruin hops
is amd chill good for bhop
why does reflex change my fps cap
which frame limiter is best
does low latency mode matter
g-sync plus reflex for bhop
does reflex affect hopping
should i turn vsync off for bhop
is gsync bad for jumps
rtss or the ingame limiter
my frames sit below the number i set
does capping in the nvidia panel work the same
hops got worse after enabling low latency mode
something holds my fps just under my refresh rate
is freesync okay for kz
i turned on the tearing fix and hops died
does amd chill mess with bhop
should i limit frames in the driver or in cs2
i set 256 but the game stays at 225
can rivatuner do fractional caps for hopping
which graphics settings override my frame limit
is reflex boost hurting my perfs
vsync bad for hops?
gsync locks me at 225 does it matter
reflex boost is overiding my cap
does amd frame limiter work the same
rivatuner ok for capping?
should reflex be on for bhop
nvidia control panel cap vs fps_max
i lock frames in nvidia panel, is same thing?
freesync messing with my hops or nah
rivatuner or the ingame limiter, who wins
radeon chill as a frame cap, acceptable?
stacking two frame limiters, dumb idea?
something overrides my fps_max when reflex is enabled
does low latency boost touch jump timing
shall the limit be set in driver or console
reflex on or off for hop gaming
gsync quietly lowers my frames, bad for perfs?
does rtss pace frames better for bhop
Will vertical sync interfere with my jumping?
does reflex hurt bhop
gsync on or off
vertical synchronization and bunny, friends or enemies
rtss or the in game limiter
should i cap through the nvidia control panel
rivatuner good for jumping
amd chill as a frame lock, ok
low latency mode overrides my cap
is driver limit same as console limit
anti tearing option affects perfs or no
external program for holding frames is better
reflex on + boost or off for movement
i cap in nvidia control panel, is that same as fps_max
gsync holds me at 225 even tho my cap is higher, does that affect hops
does vsync ruin bhops
vsync on or nah
nvidia reflex ligado is bad for the hop?
gsync + reflex pins me at 225, does that override my cap
Is a limit in the AMD driver equal to fps_max?
Has frame generation or Anti-Lag influence on my limit for hopping?
capped it in nvidia control pannel instead, same diff?`,

  wheel: `
my scroll fires twice
first scroll is lost after alt tab
my wheel skips notches
is my mouse broken
what mouse is good for bhop
my wheel sometimes sends two clicks for one notch
mouse skips scroll steps, dying encoder?
best mouse for bhop
does the superlight wheel drop inputs
optical vs mechanical scroll encoder
scrollwheel is mushy and misses notchs
half my scrolls dont register
one click of scroll registers as two
is my encoder dying, half the scrolls dont register
does the mouse matter for bhop, superlight wheel feels mushy
my scroll wheel skips notches
my wheel registers double scrolls
is my mouse wheel broken
does the mouse matter for bhop
why does my wheel miss inputs
is a worn encoder bad for hops
one notch sends two jumps
does polling rate affect scrolling
is a notched wheel better
my scroll sometimes goes backwards
optical or mechanical encoder for bhop
is the superlight wheel good for bhop
do i need a new mouse
my mouse drops scroll clicks
should i clean my scroll wheel
one click of my wheel sometimes counts twice
my mouse skips scroll steps
which mouse is good for bhopping
is my wheel worn out
scrolling down sometimes registers as up
do stiff notches help hopping
new mouse and my hops are gone
optical or mechanical encoder for kz
some wheel clicks never reach the game
is a smooth wheel without bumps bad
my superlight wheel feels mushy and misses jumps
does polling rate change scroll input
could dust in the wheel cause missed hops
how many notches should a bhop mouse have
wheel fires by itself when i barely touch it
is it my hardware dropping jumps
is my encoder dying
my wheel skips inputs
one notch gives two jumps
superlight scroll sometimes doesnt register
best mouse wheel for hopping
whell randomly scrolls backwards
clicky or smooth wheel for hopping
can dust in the wheel drop inputs
optical wheel is better than mechanical for bunny?
ghost scroll inputs out of nowhere
is my encoder cooked
My elderly mouse skips notches. Could that be the culprit?
cheap mouse from bazaar, roller misses steps
superlight wheel chattering, does that wreck perfs
i feel five bumps but only three arrive
would a new mouse actually fix my hops
one click of my wheel fires twice
my mouse skips notches
one click of the wheel registers twice
best mouse for bunny
roller sometimes sends ghost inputs
cheap mouse from market loses steps
does polling rate affect scroll inputs
dust in the wheel, could that cost jumps
logitech infinite spin any good
my wheel is worn and mushy, replace it
does hardware matter for scrolling
my mouse sometimes registers two scrolls for one click
superlight wheel skips notches, is the encoder dying
does the mouse itself matter for hopping
my 8 dollar mouse scrolls backwards by itself sometimes is that y
encoder on my zowie eats clicks i think
Would a free-spinning Logitech wheel be any better than a notched one?
My wheel sends sometimes two events for one detent. Defect?
my wheel is kinda mushy and skips a click now and then`,

  desubtick: `
is the desubtick jump alias still worth it
does the +jump;+jump alias work
do desubtick binds still work
what does a de-subtick alias do
should i desubtick my jump
did valve patch the desubtik cfg
saw a +jump_ alias that supposedly removes subtick, legit?
got a de-subtick cfg from a friend, placebo?
did valve patch the jump alias
what is a desubtick bind
do desubtick aliases still work
how do i desubtick
hey is de-subtick patched
does desubticking help bhop
are desubtick binds bannable
what does the jump alias do
give me a desubtick config
can i bypass subtick with an alias
is a desubticked jump better
explain de-subtick to me
did valve remove desubtick
should i delete my desubtick cfg
can i turn off subtick for jumping
are desub binds worth it
can a config make jumps land on ticks
found a weird alias that claims to fix jumping
did valve patch the alias trick
are desubtick configs bannable
can i turn off subtick for movement
that autoexec promising csgo jumps, is it real
why do people wrap jump in an alias
my desubtick config stopped working after the update
is desubticking allowed in kz
what does de-subticked mean
will removing subtick from jump give more perfs
youtube says paste these aliases for consistent hops
are tick aligned jump binds worth it
do de-subtick binds still work
should i use a desubtick cfg
desubtik jump good or placebo
found an alias that removes subtick from jump, use it?
what is desubticking
half my server runs desubtick configs, any real edge
why do movement cfgs wrap jump in an alias
desubticked jump or plain bind
did valve patch the desubtick trick
should i bin my old jump alias
how one desubticks the wheel
can a config force jumps onto tick boundaries
tiktok sold me a desubtick cfg, snake oil?
What are these de-subtick aliases meant to accomplish?
is desubticking still meta
friend gave alias that removes subtick from jump, works?
hops got worse after pasting those anti subtick lines
what is desubtick
do those jump aliases still work
should i use a de-subtick config
alias that snaps jump to the tick, legit
did valve patch the plus jump alias trick
how to turn off subtick for jumping
youtube says this alias restores old movement
are desubticked binds bannable
can i force inputs onto tick boundaries
what does +jump_ in that config do
is the anti subtick script snake oil
de-subticked jump patched or nah
found a cfg with alias +jump_ stuff that claims to remove subtick, worth it?
desubtick alias still work or gaben killed
people ask if those _jump aliases in autoexecs do anything
pros desubtick their jump or placebo
null subtick cfg for jump?`,

  subtick: `
what does subtick even do
how does subtick affect movement
wtf is subtick
how does sub tick handle my inputs
is cs2 64 tick or tickless
subtick in simple words plz
what are those input timestamps between ticks
is subtick the reason my hops are so flaky
eli5 subtick
how does sub tick handle inputs
is cs2 64 tick or tickless or what
hey what is subtick
how does subtick work
explain sub tick to me
does subtick affect bhop
what does subtick mean
did subtick ruin movement
subtick vs normal ticks
is cs2 still 64 tick
how does subtick handle jumps
why did valve add subtick
are inputs timestamped in cs2
is subtick bad for hopping
what happens between ticks in cs2
why do people hate subtick
is movement subticked in cs2
sub-tick in simple terms please
what is subtick
how does cs2 know when i pressed between ticks
explain subtick in simple words
is cs2 really tickless
does subtick affect jumping
what are input timestamps
why does everybody blame subtick
how is subtick different from normal ticks
does cs2 still run at 64 tick
what is that new tick system valve made
do my presses happen instantly or on the next tick
is movement subticked too
what happens between server updates in cs2
how precise is subtick timing
does subtick depend on my frames
valve says tickrate no longer matters, what does that mean
how does sub tick affect movement
how are inputs timestamped between ticks
what is subtik
is subtick the same as tickrate
subtick in caveman words pls
why did valve invent subtick
is the game tickless now or still 64
how does cs2 timestamp presses between ticks
subtick is netcode or physics
everybody curses subtick, what is this animal
does the server know the exact instant i clicked
are subtick inputs stamped per frame
I understand ticks. What is a sub-tick?
explain me the system of under ticks
need a plain subtick definition for our faq
what does subtick do to movement
explain the between ticks thing
how does cs2 timestamp inputs
is the game tickless now
what means sub tick in simple words
does subtick affect movement
is it still 64 tick underneath
how server knows exact moment of my click
valve's new tick system, how functions it
what are fractional ticks
are inputs processed mid tick
is subtick the reason hopping feels so off
what even is subtick
how does sub tick handle my inputs between ticks
chat what is subtick fr
Could someone explain this sub-tick business to an old man?
How are the inputs timestamped between the ticks?
subtick means what exactly, is it the reason for all this`,

  streaks: `
i hit 8 perfs in a row am i gonna get banned
will 10 in a row get me banned
got a bhop ban but i only scroll
can i get banned for bhopping
people call me a scripter
can i get vac for hopping too well
kz server banned me for bhop hack and i was just scrolling
do anticheats false flag lucky chains
are hot streaks just varience
scared of a ban after a lucky run
can i get banned for lucky hops
kz server banned me for macro and i was just scrolling
will vac flag a good bhop chain
can a lucky streak get me banned
i got falsely banned for bhop
will vac ban me for scrolling
do lucky perf streaks happen
anticheat kicked me for too many perfs
admin thinks i script but im legit
why do legit players get flagged
can good bhops trigger anticheat
how do i appeal a bhop ban
are false macro bans common
does a streak prove cheating
got accused of scripting after lucky hops
is scroll bhop safe on faceit
why do servers ban for perf streaks
will i get overwatched for hopping
can i get banned for hopping too well
kz server banned me but i only scrolled
will a lucky chain trigger anticheat
why do legit players get flagged for macros
people call me a scripter after one good run
how common are false bhop bans
do lucky streaks happen to everyone eventually
got kicked for too many perfect jumps
is one great clip proof of cheating
how do i explain my lucky run to an admin
can vac mistake scrolling for a script
why do good hops seem to come in bunches
how should admins tell luck from scripts
scared faceit will ban me for good hops
the plugin says bhop hack but i am clean
does playing longer make a suspicious streak inevitable
will vac flag a good streak
admin kicked me for scripting, i just got lucky
can anticheat mistake scroling for a macro
can i get banned for lucky bhops
kz server banned me for perfs but im legit
do false bhop bans happen
got 8 in a row and they reported me, am i gonna be banned
does a long streak prove cheating
Might an honest player be mistaken for a scripter?
is one clip of clean hops proof of cheating
they call me cheater after lucky jumps, what i answer
server kicked me for bhop hack but i am clean, brother
our anticheat keeps flagging legit scrollers
scared vac will smite me for popping off
do freak perf runs eventually happen to everyone
why do long streaks crop up without scripts
how to appeal a false macro ban
can a lucky chain get me banned
is autobanning on consecutive perfs fair
how do i avoid punishing innocent hoppers
admin kicked me for scripting but i am legit
will vac flag a long chain
do honest players get hot streaks
anticheat says macro, i only have wheel
are false positives common with hop detection
i fear ban because i jump too good
got reported after a fluke run, am i safe
should my server auto ban on consecutive perfs
why do perfs come in clusters
is one clip enough evidence to punish someone
got banned from a kz server for macro but i just got lucky
can anticheat flag me for hitting too many hops legit
our anticheat keeps flagging legit guys for perf chains, can that be luck
can an honest player get falsely banned for a hot run of hops
i fluked like a bunch of hops in a row and they all said reported, am i gonna get banned 😭`,

  stats: `
what does sync mean in jumpstats
what is prestrafe
what is overlap
how far can i jump with 270 pre
how do i longjump further
what does sync mean
prestrafe?
what is overlap in jumpstats
how is lj distance measured
is a 245 longjump good
dead air and bad angels in my chat stats, meaning?
what is overlap in my lj stats
is 75 sync good
245 lj decent?
dead air and pre meaning in jumpstats
whats edge mean on my lj printout
what is prestrafe in kz
how do i read jumpstats
what is dead air
what is a good sync percentage
how is jump distance measured
what is a good long jump distance
what does pre mean
explain the lj stats
what are bad angles
how do i improve my sync
what does edge mean in jumpstats
is a 240 lj good
what do ol and da mean
what does strafe width mean
what does overlap mean in jumpstats
numbers pop up in chat after i jump, what are they
is 240 a good long jump
my sync is 60 percent, is that bad
how do i read kz jump stats
what does pre 276 mean
server says i held both keys, which stat is that
what do gain and loss mean after a jump
why is my distance low with high sync
what is edge in my long jump printout
explain the strafe table in my console
pre 276 what does that mean
whats dead air in jumpstats
is a 240 longjump decent
how to read jumpstast
what does overlap mean
is a 245 lj anything to flex
great sync yet short distance, how
What is meant by prestrafe?
chat says 68 sync, whats sync
how to read the jumpstats printout
overlap and dead air, decode pls
how is long jump distance measured
edge and deviation on my lj readout?
many colored numbers after my jump, what they mean
need a jumpstat glossary for new members
what are bad angles in the strafe table
pre 276 signifies what
prestrafe explained
numbers in chat after my jump, what are they
dead air meaning
how to read the strafe readout
70 percent synchronization is bad or ok
what is pre
what are bad angles in the printout
decode the jump report abbreviations
how do i read overlap and dead air
is a 240 lj with 270 pre any good
what does sync % mean in the chat stats
whats prestrafe
what means sync 78% that apear in the chat
what is overlap and dead air in js
my lj stuck on 238, what gives more distanse
is circle jump what you lot call prestrafe
what is pre and edge in longjump stats`,

  servers: `
what does sv_legacy_jump do
what settings do bhop servers use
what does sv_bhop_time_window change
why is it easier on community servers
which cvars control bhop on my server
how do i turn off the jump cooldown on my own server
can admins widen the bhop window
why do hops feel easier on comunity servers
sv_bhop_time_window what is it
which cvar changes the bhop window
how do i disable the jump cooldown on my server
how to enable legacy jump
what settings for a scroll bhop server
why can i hop on community servers but not in mm
how do i get the old csgo hop on my own server
what server settings affect bhop
how do i enable legacy jump
how do i change the jump cooldown
which cvars control bhop
how do i widen the bhop window
best bhop settings for my server
why is bhop different on community servers
what does sv_bhop_time_window do
hey what is sv_jump_spam_penalty_time
can admins change the perf window
how do i disable the spam penalty
server commands for easier bhop
what are the default jump convars
how do i get old jumping on my server
do faceit servers use different jump settings
which server settings change bhop
why are hops easier on some community servers
what command removes the jump cooldown
can i widen the hop window on my server
setting up a practice server, which jump cvars matter
can admins make hopping more forgiving
how do i get the old jumping back offline
what does sv_jump_spam_penalty_time control
my hops work on one server and fail on another
what are the default valve jump settings
how can i tell which jump rules a server uses
i host for friends and want easier scroll hops
what cvars control bhop on my server
why do hops feel different on community servers
enable legacy jump how
server setings for a wider perf window
how to turn off jump cooldown on a private server
what should sv_jump_spam_penalty_time be
sv_bhop_time_window what does it do
can hosts tamper with hop timing
server cfg for forgiving scroll hops without auto
i rent server for friends, what to set for easy bunny
make my practice server match valve jump settings
default value of sv_jump_spam_penalty_time?
want a roomier perf window for my players, which setting
sv_bhop_time_window does what exactly
which cvars govern hopping on my box
How do I restore legacy jumping on our private server?
what does sv_legacy_jump flip
why community server jumps differently from official
can admin switch off the jump cooldown
which cvars control hopping on my server
can the host change the jump cooldown
convar for widening the bhop window
why does hopping differ between community servers
i am admin, how make bunny more easy for players
what does sv_jump_spam_penalty_time do
bring back old jumping in a private lobby
what is sv_bhop_time_window
default jump variables on official servers
what belongs in server.cfg for scroll hopping
hops feel way easier on this community server than in mm, what settings are they running
hosting a server for friends, which cvars make the hop window more forgiving
should i enable legacy jump on my server
which cvars control bhop timing on a dedicated box
what does sv_legacy_jump 1 actually flip
can i widen sv_bhop_time_window for the newbies
players say hops land on my server but not on valve mm, what setting would do that`,
};
