import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "Which hops did I miss?",
  examples: `
can you look at my replay
review my demo
analyse this run for me
watch my clip and tell me what i did wrong
can u look at my demo
i have a .dem from faceit, tell me what i did wrong
reveiw my replay pls
where do i upload a run for feedback
recorded myself hopping on mirage, mind going thru it
analyse demo
got a clip of my kz run as a replay file, coach me
can you look at my demo
got a kz replay, tell me what i botched
where do i upload the .dem
check my hops in last nights match recording
can you review my demo
look at my replay please
check my bhops in this demo
how do i upload a demo
analyze my kz run
can i send you a dem file
watch my clip and give tips
what did i do wrong in this replay
here is my demo
can you do a vod review
go through my match demo
give feedback on my recording
find the mistakes in my run
do you read gokz replays
count the perfs in my demo
parse my faceit demo
can you watch my demo
i recorded a run, tell me what went wrong
look at my kz replay
where do i upload a dem file
check my hops from last night's premier match
can you go through my faceit demo
i have a recording of me failing jumps
analyze this replay please
see why i missed in this run
can you read 1.6 demos
here is my match file, how is my movement
break down my gokz replay
want to send you my gameplay for feedback
find the bad hops in my recording
review my cs2 demo
could you critique the run i saved
i have a .dem where do i upload
kz replay attached, any feedback
check my faceit demo for missed perfs
review this replay pls
analize my hops from last match
watch my run and say whats wrong
teacher please watch my game record and correct me
vod check pls coach
do you chew through gotv recordings
recorded ten minutes of hopping, tear it to shreds
May I submit a recording of last night's match?
where do i drop my faceit demo
i have dem file, you can look inside?
got a server demo that needs your eyes
can you pull the hops out of my match file
pick apart my run, replay attached
comb through this replay for missed perfs
peep my demo and tell me where i choke
look at my demo
can i upload a replay
watch my recording and say what is bad
here is the dem file from yesterday
analyze my faceit match hops
roast my gameplay footage
i send you demo, you find mistakes ok
go through my run and spot the errors
can you inspect a gotv file
vod review pls
i recorded my jumps, take a peek
break down the attached match
got a replay of my run where do i send it
analyse this pls mirage_hops.dem
could you look over my demo and see what im messing up
can i send u my replay n u tell me y i suck
i have the demo here, can you take one look
do you accept .dem uploads
check my vod, round 14 hops
i recorded my match could you maybe see what im messing up
have a squiz at me demo would ya`,
};
