import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "What can Hopcoach do?",
  examples: `
what can you do
help
list of commands
how do i use this bot
who are you
how do i set the default game for my server
what can u do
list of comands?
how do i add this bot to my discord
im admin here, how to make u answer in one channel only
who are you and how do i use you
what kinda stuff can i ask here
list commands
how do i add you to our kz discord
help how use this bot
list all your commands
i need help with the bot
what is this bot for
how do i set you up
how do i add you to my server
what can i ask you
show the help menu
who are you and what do you do
how does hopcoach work
what features do you have
how do i invite the bot
which games do you support
what slash commands are there
how do i configure hopcoach
list your commands
what kind of questions can i ask
which games do you cover
how do i set you up in one channel
just joined, how do you work
show me the menu
what permissions do you need
can i use you in direct messages
where is your invite link
what is hopcoach
give me a tour of your features
how do i add this bot to my server
comand list
set the bot to one channel only
what kind of stuff can i ask here
help pls
give me the tour of your features
just invited you, anything to configure?
ayo what does this bot even do
which permissions do you need from us
what kinda stuff can i bug you about
in which things you can assist me
exists a manual for this bot?
help menu where
My grandson added you. How do I operate this?
how do i get you onto my community discord
list of your commands, please friend
can i confine your replies to one channel
how do i add you to my discord
who are you, robot
how this bot is working
show me your features
invite link please
can i restrict you to one channel
came from the stream, what is this thing for
is there a manual for the coach
which questions i may ask here
new here, what is this bot for
how do i add this bot to my own discord
what commands u got
yo wat can u even do
Not familiar with Discord robots. How do I operate you?
how do i restrict you to one channel in our guild
list ur slash commands
what permissions does the bot need
hiii are you a real person or like what do you help with
cmds`,
};
