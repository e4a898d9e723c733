/** What people say that is no bunnyhop question, one to a line, so that it gets no confident answer. */

export const SMALL_TALK = `
thanks
ty man
hi
hello there
good bot
lol
gg
nice one
good morning
bye
ok cool
gm everyone
thanks bro
brb dinner
gg wp
yo whats up
thanks man
brb 10 min
hello how is everyone
good morning to you all
thanks a lot man
lol that was funny
good night see you tomorrow
brb getting some food
gg well played everyone
ok sounds good to me
hello
hey there
good morning everyone
yo what is up
hi coach
good night all
how are you today
see you tomorrow
thank you so much
cheers mate
appreciate the help
okay got it
gg well played
thx bro
brb 5 min
thanks legend
gg ez
good night my friends
Good evening, all. Dreadful weather today.
yo who up
brb pizza arrived
good night from poland
ty bro
brb pizza
gm hoppers
Cheers, much obliged.
gg ez 13-2
brb 5`;

export const OFF_TOPIC = `
best crosshair for awp
anyone up for a game at 8
my ping is 120 on this server
what sensitivity do you use
how do i control the ak spray
what rank are you
is this knife skin worth 300
who won the major
what is the weather like
how do i get more fps
smoke lineup for mirage
what should i eat
tell me a joke
what dpi should i use 800 or 1600
my ping is 60 ms does that affect bhop
does ping matter
anyone wanna 5 stack
best crosshair code?
ak redline ft for 25 bucks good deal?
how do i smoke window from t spawn
im 14k elo is that good
whats 64 times 12
800 dpi 1.2 sens for awping?
rtx 4060 or rx 7600
my ping is 120 on eu servers
what do bunnies eat
best hops for an ipa
weather in berlin tmrw
how to control m4 spray
steam wont launch error 105
valorant agent tier list
opened 50 cases got nothing
lost 7 games in a row im done
my mic doesnt work in discord
how to get elytra in minecraft
happy bday jake
write my history essay
4:3 or 16:9
when is the next opertion
what is the capital of peru
asdfghjk
dropped 32 kills on inferno today
selling 240hz monitor dm me
should i force buy with 2400
whats ur favourite movie
how do i trade skins safley
speed limit on the autobahn?
hola alguien juega fortnite
my cat just jumped on the desk
best ak skin under 50 bucks
lost 400 elo tonight
mirage window smoke lineup
800 dpi 1.2 sens good for aim?
is a 4070 worth 500
anyone wanna queue need 2
why is my ping 120
my teammates are all bots
quake champions dead?
i miss 2005 lan cafes
give me a crosshair code
dropped 32 kills and still lost
how do i get out of gold nova
my pet bunny wont eat
valorant or apex
steam wont launch
knife odds in 100 cases
railgun damage in q3
mic not working in discord
got a 7 day cooldown for abandoning
is it gonna rain tomorow
whats the weather today
what should i eat tonight
anyone want to queue premier
best crosshair for cs2
how do i control ak spray
how do i smoke mirage window
who won the last major
how much is a karambit worth
what rank is 15000 elo
how do i get faceit level 10
is s1mple better than zywoo
what case should i open
when is the next operation
how do i trade skins
m4a4 or m4a1s which is better
i got 30 kills last game
what is 64 times 128
my ping is 120 today
how do i fix packet loss
best headset under 100 dollars
should i buy a new chair
what time is it now
play some music please
how do i get discord nitro
who is the best valorant agent
how to find diamonds in minecraft
is fortnite still popular
recommend me a good movie
help me with my math homework
write me a python script
what is the capital of france
how do i cook rice
what do pet bunnies eat
which hops are best for beer
how do i jump start a car
how do i remove a tick
was there an earthquake today
whats the speed limit in germany
where can i buy a baseball cap
how do i update windows 11
my duolingo streak is 200 days
how high can a kangaroo jump
how do i aim better
when should we eco
what are the inferno callouts
how long is the bomb timer
how much damage does the awp do
best way to hold b site
how do i change my viewmodel
why is steam down again
i forgot my steam password
how do i mute toxic teammates
my game crashes on launch
my mic is not working
is 16gb of ram enough
when does gta 6 come out
what is your favorite color
happy birthday to my friend
im so bored right now
never mind forget it
you are a cool dude
we lost 13 to 2
need 2 more for a 5 stack
i have 3000 hours played
selling my gloves for 250
what is bitcoin at today
who won the football game
any good anime this season
how do i lose weight
my cat is on my desk
i have work in 20 minutes
how do i clutch a 1v3
what is a good adr
how do i throw a pop flash
which map should we ban
how do i get prime status
what is skin float value
anyone up for wingman later
how do i stream on twitch
that was a nice ace
have a great weekend guys
anyone awake
back in five
that worked, nice
you are a legend
never mind
my aim is shaky in duels
what sensitivity do pros use
is 800 dpi good for aiming
how do i hold an angle with the awp
i always lose pistol rounds
best aim training routine
why do my headshots not register
should i play stretched resolution
is this karambit worth 900
which gloves match a doppler
what are the odds of unboxing a knife
when does the weekly drop reset
is 0.07 float factory new
where can i sell my skins
cheap ak skins under 20 dollars
my trade is stuck on hold
which stickers look good on a deagle
are case prices going up
how do i get out of silver
is 15000 premier rating good
how much elo for faceit level 10
i lost 8 matches in a row
why did my rank disappear
anyone want to queue wingman
my teammates keep throwing
best smokes on mirage
when should we force buy
which headset has the best footsteps
is a 4070 worth buying
my cpu runs at 95 degrees
do i need 32 gigs of ram
recommend a gaming chair
my monitor has a dead pixel
how do i update my bios
my microphone sounds like a robot
which ssd should i get
my wifi keeps disconnecting
i have an exam tomorrow
my cat is sleeping on the keyboard
what is the weather in berlin
recommend a good movie
work was exhausting today
it is my birthday
how do i fix my sleep schedule
what should i feed my bunny
best hops for brewing an ipa
recommend some hip hop
the fog was awful driving home
what size baseball cap should i buy
my steering wheel shakes at 60
how do i smoke window on mirage
my windows update is stuck
i lost my house keys
how do i sync my steam saves
was there a quake in japan today
i fell down the stairs yesterday
what is the speed limit in germany
my download speed is terrible
how do i remove a tick from my dog
how long is the cooldown for leaving premier
pick a random number
best fps games on steam
where do i find elder scrolls mods
i scroll tiktok too much
how do i improve my vertical jump for basketball
what frames suit a round face
can you review my essay
any good demos on steam this week
how do i bind a grenade purchase
best agent for bind in valorant
what are donk's stats this year
are the steam servers down
how do i start a minecraft server
how do i build stamina for running
my pc boots really slowly
what is the best rhythm game
is fall guys still alive
how do i delete my instagram
who is the coach of navi
perfect weather for a walk
vanilla or chocolate ice cream
my ping is 120 how to fix
we lost 13-2 on nuke
who pinged me
just ran 5k in 24 min
left hand viewmodel command
i have 3000 hours lmao
faceit level 10 finally
elden ring worth it?
anyone up for premier, 15k elo
can someone do my homwork
bring back cache
how much dmg does awp do to legs
happy birthday dude
when do i eco
selling karambit 0.03 float
best valorant agent
minecraft server ip?
wen is the next operation
my cat is on my keyboard
my mic isnt workng
update is 12gb wtf
any good hip hop playlists
opened 100 cases got nothing
i dropped 30 kills and still lost
how to change my steam name
weather in berlin tomorrow
which headset shud i buy
steam down for anyone else
donk or zywoo
whats a good crosshair
need 2 more for 5 stack
is a 4070 worth 500 euro
im going to bed
pizza or kebab
recommend me an anime with 12 episodes
heavy fog on the motorway this morning
discord mic sounds like a robot
tell me a dad joke
happy new year from poland
opened 50 cases, all blues
which hops go in a pale ale
brother where buy cheap knife skin
lmaooo that cat video
what time is it in seoul
m4a4 or the silenced one
how to cook borscht
i am hungry like wolf
who would win, gorilla or bear
faceit level 10 boosting price
write a birthday poem for my wife
best ak spray pattern drill
is a 4070 worth 500 euros
how to hold b site alone
need a cool clan name
what float is factory new
Where was QuakeCon held in 1999?
python list sorting how
car wheel squeaks at 60 mph
bitcoin going up or down
stuck at 12000 elo, teammates are bots
how do i reset my steam password
mano lets play football tomorrow
ping is 140 to frankfurt, which vpn
does the deagle one tap through helmets
how smoke mirage window from spawn
my daughter graduates on friday
lost my 200 day duolingo streak
which headset for hearing footsteps
is 800 dpi good for awping
game crashes on launch with a dll error
please correct my english homework
what is 128 times 64
how many rounds in overtime
My knees ache when it rains.
my cap blew off at the beach
is half life 3 ever coming
where did i leave my house keys
minecraft diamonds at which level
selling gaming chair, 90 bucks
my rabbit stopped eating hay
window seat or aisle for a long flight
who lifted the last major trophy
anyone for valorant, need 2
waves are six feet at bondi today
my landlord raised the rent again
best ak skin under 20 dollars
how to throw window smoke on mirage
my ping is 120 from brazil, help me find a vpn
anyone up for wingman
recipe for pierogi
what do pet rabbits eat
when does the stream start
how do i control m4 recoil
sell knife for 300, who buys
is it raining in berlin
do my math homework
best crosshair code
how to compile lighting in hammer
my textures are purple and black
flamengo or palmeiras
recommend an anime
steam forgot my password
how many hours does donk have
opened 50 cases and got nothing
which headset for footsteps
dota 2 is better game
how to double jump in hollow knight
my microphone is not detected
can i get mod in the twitch chat
song name please
how much does the defuse kit cost
is cache coming back
how to bunny hop a bmx over a curb
which hops go in a pilsner
earthquake in chile today
happy birthday dima
minecraft seed with a village
awp damage through doors
speed limit on the autobahn
how to upload a map to the workshop
need team, level 6 faceit
what time is it in moscow
bitcoin price prediction
my cat sits on the keyboard
how to clutch a 1v3
callouts for ancient
does trade hold last 7 days
which chair does the streamer use
should we eco or force
how to write a for loop in python
my car wheel is flat
opened 50 cases and got all blues
lmaooo
whats donks crosshair code
need 2 more for premier 15k+
can a mod give me the eu role
how fast does a 0.07 float knife sell
ak or m4 which is better
is 180 bucks fair for a used 3060
my ping is 120 on eu servers any vpn recs
valorant wont launch after the windows update
best 60 fps games on ps5
what do i feed my pet bunny
anyone watching the game tonight
how do i smoke mirage window from spawn
my mic isnt working in vc
went 31 and 12 and still lost elo
my mom says 20 more mins then im off
whats 15% of 240 its for homework
can u give me a free knife pls
boa noite galera somebody for surf_utopia
furia win 13 x 7 vamooo
how i fix ramp bug on surf_mesa stage 2
6 hours on one map and fell on last jump
who has wr on kz_grotto
Anyone else miss LAN cafes and 85hz CRTs?
My wrist aches after an hour, should I see a physio?
srcds segfaults on map change after metamod update
is 4 vcpu 8gb enough for 32 slots
reminder: maintenance at 0300 utc
lf 2 more lvl 10s 2500+ elo
ancient smoke lineups t side
800dpi 1.1 sens too high for awp?
rail or lg, pick one
duel on aerowalk, 10 min timelimit, any takers
Which RAM is better for 7800X3D, 6000 CL30 or 6400?
The train has again 45 minutes delay
omg my cat just hopped on the desk 3 times in a row
what should i have for dinner
happy bday jess!! 21 lets gooo
90 ping 3% loss wtf
anyone selling gtx 1660 under 8000
kohli 100 off 52 balls what a knock
38 degrees this arvo and the aircons dead`;
