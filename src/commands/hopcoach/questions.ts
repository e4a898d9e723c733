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
new here, what is this bot for
how do i add this bot to my own discord
what commands u got`,
};
