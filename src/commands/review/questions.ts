import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "Can you review a recording?",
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
got a replay of my run where do i send it
analyse this pls mirage_hops.dem
could you look over my demo and see what im messing up`,
};
